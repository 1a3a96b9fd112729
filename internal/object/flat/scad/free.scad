
// How far the nearest wall can be from the centre of a block.
function free_radius(b) = let (c = center(b.x, b.y), p = outline(b.x, b.y)) -wall_mm() / 2 + min([
    for (i = [0 : len(p) - 1]) let (way = p[(i + 1) % len(p)] - p[i])
        norm(p[i] - c + way * min(max((c - p[i]) * way / max(way * way, 1e-12), 0), 1))]);
