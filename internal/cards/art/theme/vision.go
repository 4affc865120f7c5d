package theme

import "github.com/baize-cards/baize/internal/cards/art/vec"

// Vision is a way of seeing colours.
type Vision struct {
	Name string `json:"name"`
	// Matrix maps linear red, green and blue to what is seen.
	Matrix [3][3]float64 `json:"matrix"`
}

// Visions lists monotone, in which contrast is as in full colour, and then the three kinds of colour
// blindness, at their most severe, as Machado, Oliveira and Fernandes (2009) model them.
func Visions() []Vision {
	return []Vision{
		{"monotone", [3][3]float64{luminance, luminance, luminance}},
		{"protanopia", [3][3]float64{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
		{"deuteranopia", [3][3]float64{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
		{"tritanopia", [3][3]float64{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}},
	}
}

// light is how light a colour looks to this vision.
func (v Vision) light(c vec.Colour) float64 {
	var seen linear
	for i, row := range v.Matrix {
		seen[i] = min(max(toLinear(c).dot(row), 0), 1)
	}
	return seen.dot(luminance)
}

// worstContrast is the least contrast that any vision finds between two colours.
func worstContrast(a, b vec.Colour) float64 {
	worst := contrast(0, 1)
	for _, v := range Visions() {
		worst = min(worst, contrast(v.light(a), v.light(b)))
	}
	return worst
}
