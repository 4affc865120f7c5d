package theme

import "github.com/baize-cards/baize/internal/cards/art/vec"

// mendSteps is the number of shades tried between a colour and black or white.
const mendSteps = 25

// apart reports whether dark is the darker of two colours, by enough for every vision.
func apart(dark, pale vec.Colour) bool {
	return light(dark) < light(pale) && worstContrast(dark, pale) >= minKeyContrast
}

// mendKeys finds the least change of one colour that parts two Harmonies, and that spoils no pair
// that was good. It returns nil if there is none.
func (t *Theme) mendKeys(darker, lighter int) *Mend {
	for step := 1.0; step <= mendSteps; step++ {
		for _, try := range []struct {
			harmony int
			towards vec.Colour
		}{{darker, vec.Black}, {lighter, vec.White}} {
			looks := t.Harmonies
			if looks[try.harmony].Picture != nil {
				continue
			}
			spec := *[]*LookSpec{t.Spec.Low, t.Spec.Mid, t.Spec.High}[try.harmony]
			spec.Colour = looks[try.harmony].Colour.Mix(try.towards, step/mendSteps).String()
			looks[try.harmony], _ = new(compiler).look(harmonyKeys[try.harmony], spec)
			if apart(looks[darker].Tone, looks[lighter].Tone) && !spoils(t.Harmonies, looks) {
				return &Mend{harmonyKeys[try.harmony], spec.Colour}
			}
		}
	}
	return nil
}

func spoils(before, after [3]Look) bool {
	for lighter := range before {
		for darker := range lighter {
			if apart(before[darker].Tone, before[lighter].Tone) && !apart(after[darker].Tone, after[lighter].Tone) {
				return true
			}
		}
	}
	return false
}

// mendSuit finds the nearest shade of a suit's colour that stands out from the paper.
func (t *Theme) mendSuit(suit int) *Mend {
	for step := 1.0; step <= mendSteps; step++ {
		for _, towards := range []vec.Colour{vec.Black, vec.White} {
			if shade := t.Suits[suit].Colour.Mix(towards, step/mendSteps); worstContrast(shade, t.Paper) >= minKeyContrast {
				return &Mend{"suits." + suitKeys[suit], shade.String()}
			}
		}
	}
	return nil
}
