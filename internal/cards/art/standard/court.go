package standard

import (
	"github.com/baize-cards/baize/internal/cards/art/emblem"
	"github.com/baize-cards/baize/internal/cards/art/vec"
)

// A figure is one of the court. Heads and what they wear are drawn about the middle of the face.
type figure struct {
	skin, hair vec.Colour
	// profile turns the head to the right. Otherwise glance moves the eyes.
	profile bool
	glance  float64
	// locks lies behind the face, and beard and fringe over it. Each is path data.
	locks, beard, fringe string
	moustache, lips      bool
	hat, robe            func(livery) vec.Node
	// held stands on the origin, where the hand is.
	held func(livery) vec.Node
}

// A livery is the colours of a suit's court.
type livery struct {
	main, second vec.Colour
	pip          vec.Path
}

var (
	fair, olive, tan, brown = vec.Hex(0xfad7b8), vec.Hex(0xeebd8f), vec.Hex(0xd49a6a), vec.Hex(0xa86b45)
	silver, auburn, umber   = vec.Hex(0xb4bccb), vec.Hex(0xb04e22), vec.Hex(0x55301f)
)

const (
	curls   = "M-26-26H26Q38-18 34-8Q43 0 37 9Q46 18 38 27Q34 33 24 31H-24Q-34 33-38 27Q-46 18-37 9Q-43 0-34-8Q-38-18-26-26z"
	bob     = "M-26-26H26Q35-10 35 10Q42 14 39 22Q35 29 22 27H-22Q-35 29-39 22Q-42 14-35 10Q-35-10-26-26z"
	nape    = "M-24-26H10V28H-26Q-42 28-41 18Q-40 12-34 11Q-35-12-24-26z"
	tresses = "M0-36C26-36 36-18 35 2C35 16 47 22 45 36Q43 48 28 48H-28Q-43 48-45 36C-47 22-35 16-35 2C-36-18-26-36 0-36z"
	coils   = "M0-36Q30-36 33-12A15 15 0 0 1 36 16A11 11 0 0 1 24 30H-24A11 11 0 0 1-36 16A15 15 0 0 1-33-12Q-30-36 0-36z"
	parting = "M0-25Q-8-12-25-7V-28H25V-7Q8-12 0-25z"
	swept   = "M12-25Q-2-12-25-9V-28H25V-9Q16-14 12-25z"
	temple  = "M-25-26H21V-19H0Q-8-10-8 4Q-12 12-12 28H-25z"
)

var courts = map[string]figure{
	"KC": {skin: brown, hair: silver, glance: -1, locks: curls, moustache: true, hat: archedCrown, robe: ermine, held: orb,
		beard: "M-25 2Q-18 16 0 13Q18 16 25 2Q33 16 27 26Q29 38 17 41Q12 52 0 49Q-12 52-17 41Q-29 38-27 26Q-33 16-25 2z"},
	"KD": {skin: olive, hair: auburn, profile: true, locks: nape, fringe: temple, moustache: true, hat: spikedCrown, robe: ermine, held: axe,
		beard: "M-12 0Q-2 16 23 14Q30 32 25 52Q-14 44-12 0z"},
	"KH": {skin: fair, hair: ochre, glance: 1, locks: bob, hat: leafCrown, robe: ermine, held: sword,
		beard: "M-25 2Q-19 18-10 17Q0 12 10 17Q19 18 25 2Q30 36 11 51L0 41L-11 51Q-30 36-25 2z"},
	"KS": {skin: olive, hair: ink, glance: 1, locks: curls, moustache: true, hat: towerCrown, robe: ermine, held: sword,
		beard: "M-25 2Q-18 18 0 16Q18 18 25 2Q28 34 0 56Q-28 34-25 2z"},
	"QC": {skin: fair, hair: auburn, glance: 1, locks: coils, fringe: swept, lips: true, hat: pearlTiara, robe: gown, held: daisy},
	"QD": {skin: brown, hair: ink, glance: -1, locks: coils, fringe: parting, lips: true, hat: sunTiara, robe: gown, held: tulip},
	"QH": {skin: olive, hair: umber, glance: 1, locks: tresses, fringe: swept, lips: true, hat: pearlTiara, robe: gown, held: rose},
	"QS": {skin: fair, hair: ink, glance: -1, locks: tresses, fringe: parting, lips: true, hat: pointedTiara, robe: gown, held: sceptre},
	"JC": {skin: tan, hair: ink, glance: 1, locks: bob, fringe: swept, hat: beret, robe: doublet, held: arrow},
	"JD": {skin: fair, hair: umber, glance: -1, locks: curls, hat: tallCap, robe: doublet, held: halberd},
	"JH": {skin: tan, hair: umber, profile: true, locks: nape, fringe: temple, moustache: true, hat: beret, robe: doublet, held: leaf},
	"JS": {skin: fair, hair: ochre, profile: true, locks: nape, fringe: temple, hat: tallCap, robe: doublet, held: pennant},
}

func (d Deck) court(f figure, suit int, colour vec.Colour) vec.Node {
	l := livery{colour, [...]vec.Colour{teal, ochre, wine, blue}[suit], pips[suit]}
	if suit == clubs && colour != ink {
		l.second = ink // green clubs would be lost on teal
	}
	return d.portrait(f, l, wash(suit))
}

// portrait draws a double-headed figure in its frame, with the suit on its buckle.
func (d Deck) portrait(f figure, l livery, wash vec.Colour) vec.Node {
	frame := d.frame()
	var ground vec.Node
	if !d.LowInk {
		ground = vec.Group{frame.Fill(wash), bothWays(dot(wash.Mix(cream, 0.6), 0, -92, 58))}
	}
	belt := vec.Box{X: d.Trim.X, Y: -4, W: d.Trim.W, H: 8}.Path().Fill(gold)
	return vec.Group{frame.Clip(ground, bothWays(d.half(f, l)), belt), frame.Stroke(2, l.main),
		dot(gold, 0, 0, 24), dot(cream, 0, 0, 20.5), emblem.At(l.pip, 0, 0, 28, l.main)}
}

// half draws a figure from the waist up.
func (d Deck) half(f figure, l livery) vec.Node {
	head := vec.Place(0, -87, 1.08)
	return vec.Group{
		head.Draw(fill(f.hair, f.locks)), f.robe(l), head.Draw(f.neck(), f.face(), f.hat(l)),
		vec.Place(d.Trim.W/2-46, -40, 1).Draw(f.held(l), fill(l.second, "M-11 6H11L14 22H-14z"), fill(gold, "M-12 5H12V11H-12z"),
			vec.Box{X: -10, Y: -12, W: 20, H: 19}.Rounded(7).Fill(f.skin), line(f.shade(), 1.3, "M-9-6H1M-9-1H1")),
	}
}

// frame steps round both indexes.
func (d Deck) frame() vec.Path {
	const round = 8
	box, corner := d.Trim.Grow(-16), d.corner()
	x, y := corner.X+corner.W+4, corner.Y+corner.H+8
	corners := []vec.Point{{X: box.X, Y: y}, {X: x, Y: y}, {X: x, Y: box.Y}, {X: -box.X, Y: box.Y}}
	for _, c := range corners {
		corners = append(corners, vec.Point{X: -c.X, Y: -c.Y})
	}
	var outline vec.Path
	outline.MoveTo(box.X, y+round)
	for i, c := range corners {
		near := func(other vec.Point) vec.Point {
			return vec.Point{X: c.X + max(-round, min(round, other.X-c.X)), Y: c.Y + max(-round, min(round, other.Y-c.Y))}
		}
		from := near(corners[(i+len(corners)-1)%len(corners)])
		outline.LineTo(from.X, from.Y)
		outline.QuadTo(c, near(corners[(i+1)%len(corners)]))
	}
	outline.Close()
	return outline
}

func (f figure) shade() vec.Colour { return f.skin.Mix(wine, 0.2) }

func (f figure) neck() vec.Node {
	if f.lips {
		return vec.Group{fill(f.skin, "M-9 20H9Q9 34 22 36Q14 52 0 52Q-14 52-22 36Q-9 34-9 20z"), fill(f.shade(), "M-9 20H9V31Q0 38-9 31z"),
			pair(dot(cream, 12, 37, 2.6), dot(cream, 7, 41, 2.6)), dot(gold, 0, 43, 3.6), pair(dot(gold, 25, 14, 3.6))}
	}
	return fill(f.shade(), "M-11 20H11V33Q0 41-11 33z")
}

func (f figure) face() vec.Node {
	var face vec.Group
	rouge, brow := f.skin.Mix(crimson, 0.3), f.hair.Mix(ink, 0.45)
	eye := func(x, glance float64) vec.Node {
		return vec.Place(x, -4, 1).Draw(fill(cream, "M-6.5 0Q0-6 6.5 0Q0 5.5-6.5 0z"), dot(ink, 2*glance, -0.3, 2.9), line(ink, 1.5, "M-6.5 0Q0-6 6.5 0"))
	}
	mouth := vec.Identity
	if f.profile {
		mouth = vec.Transform{0.6, 0, 0, 1, 16, 0}
		face = vec.Group{fill(f.skin, "M-22-26H20L21-8L31 8L22 11V20Q22 31 8 31Q-22 31-22 4z"), dot(rouge, 4, 9, 5.5), eye(10, 1), line(brow, 2.2, "M2-12Q10-16 18-12")}
	} else {
		face = vec.Group{
			fill(f.skin, "M-24-26H24V2C24 20 12 31 0 31C-12 31-24 20-24 2z"), fill(f.skin.Mix(wine, 0.09), "M0-26H24V2C24 20 12 31 0 31z"),
			pair(dot(rouge, 14.5, 9, 5), line(brow, 2, "M5-12Q12-16 19-11")), eye(-11.5, f.glance), eye(11.5, f.glance),
			fill(f.skin.Mix(wine, 0.36), "M0-8L5 10H-2L0 7z"),
		}
	}
	for _, hair := range []string{f.beard, f.fringe} {
		if hair != "" {
			face = append(face, fill(f.hair, hair))
		}
	}
	switch {
	case f.lips:
		face = append(face, fill(crimson, "M-7.5 18Q-3 13.5 0 16Q3 13.5 7.5 18Q0 26-7.5 18z"))
	case f.beard != "":
		face = append(face, mouth.Draw(fill(rouge, "M-7 20H7Q0 29-7 20z")))
	default:
		face = append(face, mouth.Draw(line(wine, 2, "M-7 19Q0 23 7 19")))
	}
	if f.moustache {
		face = append(face, mouth.Draw(pair(fill(f.hair.Mix(cream, 0.18), "M0 12C8 8 11 17 22 12C19 23 6 22 0 17z"))))
	}
	return face
}

// jester is the Joker's picture.
func (d Deck) jester() vec.Node {
	f := figure{skin: fair, hair: auburn, glance: 1, locks: curls, hat: foolsCap, robe: motley, held: wand}
	return d.portrait(f, livery{plum, teal, emblem.Star}, cream.Mix(plum, 0.16))
}
