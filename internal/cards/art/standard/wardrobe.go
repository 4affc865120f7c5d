package standard

import (
	"github.com/baize-cards/baize/internal/cards/art/emblem"
	"github.com/baize-cards/baize/internal/cards/art/vec"
)

// crown sets points on a jewelled band.
func crown(l livery, points ...vec.Node) vec.Node {
	return vec.Group{vec.Group(points), vec.Box{X: -29, Y: -31, W: 58, H: 11}.Rounded(3).Fill(ochre),
		pair(dot(cream, 20, -25.5, 2.3), dot(cream, 10, -25.5, 2.3)), emblem.At(emblem.Diamond, 0, -25.5, 9, l.main)}
}

func archedCrown(l livery) vec.Node {
	const dome = "M-26-30C-44-52-18-60 0-49C18-60 44-52 26-30z"
	return crown(l, fill(l.second, dome), line(gold, 5, dome), line(gold, 6, "M0-50V-30"), emblem.At(l.pip, 0, -57, 14, l.main))
}

func spikedCrown(l livery) vec.Node {
	return crown(l, fill(gold, "M-28-30L-37-57L-21-43L-17-61L-7-44L0-64L7-44L17-61L21-43L37-57L28-30z"), emblem.At(l.pip, 0, -39, 13, l.main))
}

func leafCrown(l livery) vec.Node {
	return crown(l, fill(l.second, "M-27-30C-30-60 30-60 27-30z"), fill(gold, "M-28-30L-35-53Q-14-26 0-57Q14-26 35-53L28-30z"),
		pair(dot(gold, 35, -54, 5)), emblem.At(l.pip, 0, -56, 16, l.main))
}

func towerCrown(l livery) vec.Node {
	return crown(l, fill(gold, "M-28-30L-35-58L-17-45L0-64L17-45L35-58L28-30z"), fill(gold.Mix(ochre, 0.4), "M0-30V-64L17-45L35-58L28-30z"),
		emblem.At(l.pip, 0, -43, 17, l.main))
}

// tiara sets points on a curved band.
func tiara(points ...vec.Node) vec.Node {
	return vec.Group{vec.Group(points), line(ochre, 5, "M-24-26Q0-36 24-26")}
}

func pearlTiara(l livery) vec.Node {
	return tiara(fill(gold, "M-24-26L-31-46Q-20-34-15-52Q-6-36 0-52Q6-36 15-52Q20-34 31-46L24-26Q0-34-24-26z"),
		pair(dot(l.second, 31, -48, 3.5), dot(l.second, 15, -54, 3.5)), emblem.At(l.pip, 0, -56, 14, l.main))
}

func sunTiara(l livery) vec.Node {
	return tiara(vec.MustParsePath("M-50-70H50V-36L24-26Q0-34-24-26L-50-36z").Clip(vec.Place(0, -22, 1).Draw(emblem.Burst(16, 42, 28).Fill(gold))),
		emblem.At(l.pip, 0, -43, 16, l.main))
}

func pointedTiara(l livery) vec.Node {
	return tiara(fill(gold, "M-24-26L-32-52Q-13-34 0-65Q13-34 32-52L24-26Q0-34-24-26z"), emblem.At(l.pip, 0, -43, 14, l.main), pair(dot(l.second, 32, -53, 3.5)))
}

func beret(l livery) vec.Node {
	return vec.Group{
		fill(gold, "M6-40C0-62-26-68-47-56C-30-54-24-42-10-36z"), line(ochre, 1.4, "M0-40Q-14-60-40-57"),
		fill(l.main, "M-27-22C-48-28-38-44-8-47C24-52 52-42 42-30Q38-24 27-22z"),
		vec.Box{X: -28, Y: -29, W: 56, H: 9}.Rounded(3).Fill(l.second), dot(gold, -6, -33, 6), dot(cream, -6, -33, 2.5),
	}
}

func tallCap(l livery) vec.Node {
	return vec.Group{
		fill(gold, "M-20-26C-42-28-50-46-46-63C-32-56-24-46-20-26z"), line(ochre, 1.4, "M-22-28Q-38-40-44-57"),
		fill(l.main, "M-25-26L-21-52Q4-60 28-52L25-26z"), line(gold, 2, "M-9-51V-30M3-52V-30M15-51L14-30"),
		fill(l.second, "M-30-38Q0-30 38-26L29-19H-28z"),
	}
}

func foolsCap(l livery) vec.Node {
	const horn = "M0-20H27Q28-36 44-28C44-54 12-58 0-30z"
	return vec.Group{
		fill(crimson, "M-14-26Q-14-54 10-61Q4-46 14-26z"), fill(l.main, horn), mirror.Draw(fill(l.second, horn)),
		pair(dot(gold, 44, -24, 5)), dot(gold, 13, -59, 5), line(gold, 6, "M-25-22H25"),
		fill(wine, "M-11 15Q0 19 11 15Q8 26 0 26Q-8 26-11 15z"), fill(cream, "M-9 16.5Q0 20 9 16.5L7.5 20Q0 22.5-7.5 20z"), dot(crimson, 1, 7, 4.5),
	}
}

// cloak dresses the shoulders, down to the middle of the card.
func cloak(colour vec.Colour, trimmings ...vec.Node) vec.Node {
	shape := vec.MustParsePath("M-104 0C-100-34-62-50-20-58H20C62-50 100-34 104 0z")
	return vec.Group{shape.Fill(colour), shape.Clip(trimmings...)}
}

func ermine(l livery) vec.Node {
	var tails vec.Group
	for _, at := range []vec.Point{{X: 36, Y: -45}, {X: 48, Y: -35}, {X: 36, Y: -24}, {X: 48, Y: -14}} {
		tails = append(tails, emblem.At(emblem.Drop, at.X, at.Y, 9, ink))
	}
	return cloak(l.main, fill(l.second, "M-30-60H30V0H-30z"),
		pair(fill(cream, "M18-60H54Q62-30 58 0H28Q30-34 18-60z"), line(gold, 3, "M54-60Q62-30 58 0M18-60Q30-34 28 0"), tails, emblem.At(l.pip, 79, -17, 16, gold)))
}

func gown(l livery) vec.Node {
	return cloak(l.main, pair(line(gold, 2, "M58-50Q74-28 72 0M72-46Q90-24 87 0"),
		fill(l.second, "M0-60H48Q58-24 30 0H0z"), line(gold, 3, "M48-60Q58-24 30 0"), dot(cream, 58, -14, 3), dot(cream, 62, -27, 3), dot(cream, 48, -8, 3)),
		fill(cream, "M-36-60H36Q36-24 0-23Q-36-24-36-60z"))
}

func doublet(l livery) vec.Node {
	return vec.Group{cloak(l.second,
		pair(line(cream, 4, "M56-52L66 0M72-48L84 0"), fill(l.main, "M0-60H42L50 0H0z"), line(gold, 4, "M42-60L50 0"), line(gold, 2.5, "M0-22L42-38M0-9L44-25M0 4L46-12"))),
		pair(fill(cream, "M0-46L13-60L31-56L20-36z"))}
}

func motley(l livery) vec.Node {
	var patches vec.Path
	for x := -96.0; x <= 96; x += 24 {
		patches = append(patches, vec.MustParsePath("M0 0l12-18l-12-18l12-18h-24l12 18l-12 18z").Map(vec.Place(x, 0, 1))...)
	}
	return vec.Group{cloak(l.main, patches.Fill(l.second)),
		fill(cream, "M-18-60L-52-44L-28-42L-30-24L-10-36L0-24L10-36L30-24L28-42L52-44L18-60z"), pair(dot(gold, 52, -43, 4.5), dot(gold, 31, -23, 4.5))}
}

func sword(livery) vec.Node {
	return vec.Group{fill(steel.Mix(cream, 0.35), "M-7-18V-96L0-112L7-96V-18z"), fill(steel.Mix(ink, 0.2), "M0-18V-112L7-96V-18z"),
		line(ochre, 6, "M-17-21Q0-13 17-21")}
}

func staff(top float64) vec.Node { return vec.Line(0, 0, 0, top).Stroke(5, ochre) }

func axe(livery) vec.Node {
	return vec.Group{fill(steel, "M-14-86L-8-93H4Q12-94 16-106Q32-84 16-62Q12-76 4-78H-8z"), staff(-104), dot(gold, 0, -106, 5)}
}

func orb(l livery) vec.Node {
	return vec.Group{staff(-70), dot(gold, 0, -76, 15), line(l.second, 3.5, "M-13-76H13M0-76V-89"), emblem.At(l.pip, 0, -101, 22, l.main), dot(gold, 0, -40, 5)}
}

func sceptre(l livery) vec.Node {
	return vec.Group{staff(-80), pair(fill(gold, "M0-66Q18-70 17-88Q8-76 0-78z")), emblem.At(l.pip, 0, -94, 28, l.main), dot(gold, 0, -62, 5), dot(gold, 0, -36, 5)}
}

func stem() vec.Node {
	return vec.Group{line(teal, 3.5, "M0 0V-76"), fill(teal, "M0-26Q18-28 19-48Q2-46 0-26zM0-40Q-16-42-17-60Q-2-58 0-40z")}
}

func daisy(livery) vec.Node {
	return vec.Group{stem(), vec.Place(0, -86, 1).Draw(wheel(8, fill(gold, "M0 0C-10-12-5-22 0-22C5-22 10-12 0 0z")), dot(umber, 0, 0, 7))}
}

func tulip(l livery) vec.Node {
	return vec.Group{stem(), fill(ochre, "M0-110Q16-92 0-74Q-16-92 0-110z"), pair(fill(l.main, "M-3-70Q22-70 17-104Q-4-96-3-70z"))}
}

func rose(l livery) vec.Node {
	return vec.Group{stem(), vec.Place(0, -86, 1).Draw(wheel(5, dot(l.main, 0, -12, 10)), vec.Rotate(36).Draw(wheel(5, dot(cream, 0, -6, 5.5))), dot(gold, 0, 0, 5))}
}

func arrow(l livery) vec.Node {
	return vec.Group{staff(-90), fill(steel, "M0-113L13-82L0-89L-13-82z"), pair(fill(l.second, "M2-22L12-16V-38L2-46z"))}
}

func halberd(l livery) vec.Node {
	return vec.Group{staff(-86), fill(steel, "M0-114L6-94L3-88H8L18-97Q25-80 18-63L8-73H-6L-19-80L-3-88L-6-94z"), emblem.At(emblem.Drop, 0, -58, 18, l.main)}
}

func leaf(livery) vec.Node {
	return vec.Group{fill(teal, "M0-110C24-84 22-52 0-36C-22-52-24-84 0-110z"), line(teal, 3.5, "M0 0V-40"),
		line(cream, 1.5, "M0-42V-94M-10-64L0-52L10-64M-9-80L0-69L9-80")}
}

func pennant(l livery) vec.Node {
	return vec.Group{fill(l.second, "M0-88H26L17-76L26-64H0z"), staff(-92), fill(steel, "M0-115Q12-96 0-89Q-12-96 0-115z")}
}

func wand(livery) vec.Node {
	return vec.Group{staff(-80), emblem.At(emblem.Star, 0, -92, 40, gold), line(crimson, 2.5, "M0-70Q16-62 10-52Q6-44 16-36")}
}
