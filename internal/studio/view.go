package studio

import (
	"net/url"

	"github.com/mazegen/mazegen/internal/recipe"
)

// A view is what the page's address says beside the options of the recipe.
type view struct {
	format  recipe.Format
	mode    string // edit, play, teach or open, or "" for designing
	order   string // The searches of a lesson add neighbours in this order.
	changed string // This option has just been changed.
}

func readView(asked request) view {
	v := view{recipe.Format(asked.take("format")), asked.take("mode"), asked.take("order"), asked.take("changed")}
	if _, known := fileKinds[v.format]; !known {
		v.format = recipe.STL
	}
	return v
}

// address returns the query of the page for a view with these options.
func (v view) address(options url.Values) string {
	own := url.Values{"format": {string(v.format)}}
	if v.mode != "" {
		own.Set("mode", v.mode)
	}
	if v.order != "" {
		own.Set("order", v.order)
	}
	return own.Encode() + "&" + options.Encode()
}
