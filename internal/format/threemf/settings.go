package threemf

import (
	"fmt"
	"slices"
)

// settings are what a slicer notes about the pieces of each object. PrusaSlicer
// has volumes, which are ranges of triangles. Bambu Studio and OrcaSlicer have
// parts, which are components.
type settings struct {
	Objects []struct {
		ID      string  `xml:"id,attr"`
		Volumes []piece `xml:"volume"`
		Parts   []piece `xml:"part"`
	} `xml:"object"`
}

type piece struct {
	ID       string `xml:"id,attr"`
	Subtype  string `xml:"subtype,attr"`
	First    int    `xml:"firstid,attr"`
	Last     int    `xml:"lastid,attr"`
	Metadata []struct {
		Key   string `xml:"key,attr"`
		Value string `xml:"value,attr"`
	} `xml:"metadata"`
}

func (a archive) slicerSettings() (s settings, err error) {
	for _, name := range []string{slicerConfigPath, "Metadata/model_settings.config"} {
		if a[rooted(name)] == nil {
			continue
		}
		if err := decodeSmall(a, name, &s); err != nil {
			return s, fmt.Errorf("the 3MF's %s is damaged (%w); export it again", name, err)
		}
	}
	return s, nil
}

// kind returns the slicer's own word for what a piece is.
func (p piece) kind() string {
	kind := p.Subtype
	for _, m := range p.Metadata {
		if m.Key == "volume_type" || m.Key == "modifier" && m.Value == "1" && kind == "" {
			kind = m.Value
		}
	}
	return kind
}

// unprinted returns the modifiers and support markers of an object.
func (s settings) unprinted(id string) (pieces []piece, err error) {
	for _, object := range s.Objects {
		if object.ID != id {
			continue
		}
		for _, p := range slices.Concat(object.Volumes, object.Parts) {
			switch p.kind() {
			case "", "ModelPart", "normal_part":
			case "NegativeVolume", "negative_part":
				return nil, fmt.Errorf("object %.20q of the 3MF has a negative part, which only the slicer cuts away; "+
					"export the result as STL", id)
			default:
				pieces = append(pieces, p)
			}
		}
	}
	if len(pieces) > 1000 {
		return nil, fmt.Errorf("object %.20q of the 3MF has over 1,000 modifiers; export it as STL", id)
	}
	return pieces, nil
}
