package scad

import "bytes"

// blockList takes the entries that are spelled as Encode spells them straight
// from the buffer into a table, several times faster than token by token. Any
// others are left as expressions.
func (p *parser) blockList() *node {
	list := p.node("blocks")
	list.table = &table{}
	for p.next(); p.err == nil && !p.accept("]"); {
		if entry, ok := p.plainBlock(); ok {
			list.table.add(entry, p.place)
			if rest := bytes.TrimLeft(p.buf, " "); len(rest) > 0 && rest[0] == '[' {
				p.buf = rest[1:] // the token is the same again
			} else {
				p.next()
			}
			continue
		}
		list.items = append(list.items, p.element())
		if !p.is(",") && !p.is("]") {
			p.unexpected("a comma after a block")
		}
		for p.accept(",") {
		}
	}
	return list
}

func (p *parser) plainBlock() (entry [3]int, ok bool) {
	rest := p.buf
	for i, end := range [3]byte{',', ',', ']'} {
		n := 0
		for ; n < len(rest) && n < 9 && isDigit(rest[n]); n++ {
			entry[i] = 10*entry[i] + int(rest[n]-'0')
		}
		if n == 0 || n+1 >= len(rest) || rest[n] != end {
			return entry, false
		}
		rest = rest[n+1:]
	}
	if !p.is("[") || rest[0] != ',' {
		return entry, false
	}
	p.buf = rest[1:]
	return entry, true
}
