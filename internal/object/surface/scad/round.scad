// ---- What the round bodies share ----

function crest_for(pitch) = min(max(0.23 * pitch, least_crest), most_crest);
// A straight piece does not show on a curve if it spans under 5 degrees, and sags by under 0.04 mm.
function pieces_for(width, radius) = max(ceil(width / min(radius * 5 * PI / 180, sqrt(8 * 0.04 * radius))), 1);
function follows_curve(width, radius) = width <= 3.6 * sqrt(radius) + hair;
too_coarse = "the blocks are too large to follow the curve; make the body smaller, or carve a maze for this size";
