package silhouette_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/baize-cards/baize/internal/cards/art/silhouette"
)

func TestPartsThatOverlapOrMeetAreOneShape(t *testing.T) {
	for name, body := range map[string]string{
		"overlapping":     `<rect x="10" y="10" width="50" height="40"/><rect x="40" y="10" width="50" height="40" fill="red"/>`,
		"side by side":    `<path d="M10 10h40v40H10zM50 10h40v40H50z"/>`,
		"a hairline seam": `<path d="M10 10h80v20H10z"/><path d="M10 30.04h80V50H10z"/>`,
		"two triangles":   `<path d="M10 10h80v40z"/><path d="M10 10v40h80z"/>`,
		"fill and stroke": `<rect x="15" y="15" width="70" height="30" stroke="#000" stroke-width="10"/>`,
	} {
		path, err := silhouette.Trace(onPage(body), 300)
		if err != nil {
			t.Fatal(err)
		}
		if len(path) != 5 || math.Abs(path.Length()-240) > 0.5 || math.Abs(path.Area()-3200) > 10 {
			t.Errorf("%s: got %s, want a rectangle of 80 by 40", name, path)
		}
	}
}

func TestWhatCannotBeTracedIsRefusedByName(t *testing.T) {
	const box = `<rect width="50" height="50" `
	doubling := `<defs><g id="g0"/>`
	for i := range 25 {
		doubling += fmt.Sprintf(`<g id="g%d"><use href="#g%d"/><use href="#g%[2]d"/></g>`, i+1, i)
	}
	for drawing, want := range map[string]string{
		"":               "not an SVG",
		"<html></html>":  "not an SVG",
		"<svg>\n<path":   "line 2 of the SVG: it is damaged",
		"<svg/>\n<svg/>": "second drawing",
		onPage(""):       "shows nothing",
		onPage(dot + "\n<text><tspan>A</tspan></text>"):                                                              "line 2 of the SVG: text has no silhouette",
		onPage(`<image href="a.png"/>`):                                                                              "a picture has no silhouette",
		onPage(box + `filter="blur(2px)"/>`):                                                                         "a filter",
		onPage(`<pattern id="p"/>` + box + `fill="url(#p)"/>`):                                                       "a pattern",
		onPage(`<marker id="m"/><path marker-end="url(#m)" d="M0 0h9"/>`):                                            "a marker",
		onPage(box + `><animate attributeName="x"/></rect>`):                                                         "an animation",
		onPage(box + `stroke="red" vector-effect="non-scaling-stroke"/>`):                                            "non-scaling",
		onPage(box + `fill="sparkly"/>`):                                                                             `fill="sparkly"`,
		onPage(box + `x="calc(1px + 2px)"/>`):                                                                        `x="calc`,
		onPage(box + `transform="rotate3d(1,1,1,9deg)"/>`):                                                           "transform=",
		onPage(box + `clip-path="circle(40%)"/>`):                                                                    "clip-path=",
		onPage(`<use href="icons.svg#moon"/>`):                                                                       "not in the file",
		onPage(`<path d="M0 0L9"/>`):                                                                                 "path is damaged",
		onPage(`<style>rect:first-child{fill:none}</style>`):                                                         "selector",
		onPage(`<style>@import "a.css";</style>`):                                                                    "@import",
		onPage(`<path d="M0 0L99 99" stroke="red" stroke-width=".01"/>`):                                             "too thin",
		onPage(`<linearGradient id="g"><stop/><stop stop-opacity="0"/></linearGradient>` + box + `fill="url(#g)"/>`): "fades out",

		strings.Repeat(" ", silhouette.MaxSize+1):                                                                                      "1 MiB",
		onPage("<style>" + strings.Repeat("a{}", 1e5) + "</style>"):                                                                    "128 KiB",
		onPage(strings.Repeat("<g>", 1e5)):                                                                                             "nested over 64",
		onPage(`<g id="g"><use href="#g"/></g>`):                                                                                       "use themselves",
		onPage(`<mask id="m" mask="url(#m)"/>` + box + `mask="url(#m)"/>`):                                                             "refers to itself",
		onPage(doubling + `</defs><use href="#g25"/>`):                                                                                 "5000 elements",
		onPage(`<path d="M0 0` + strings.Repeat("h1v1", 6000) + `"/>`):                                                                 "10000 segments",
		onPage(`<path d="M0 0` + strings.Repeat("l.01 99 .01-99", 4000) + `"/>`):                                                       "too intricate",
		onPage(box + `stroke="red" stroke-dasharray="1e-30"/>`):                                                                        "too intricate",
		onPage(`<path d="M0 9h99M0 19h99" stroke="red" stroke-dasharray=".5"/>`):                                                       "over 300 segments",
		`<!DOCTYPE a [<!ENTITY a "` + strings.Repeat("a", 1e4) + `">]>` + onPage(strings.Repeat("&a;", 1e4)):                           "entities",
		onPage(`<style>a ` + strings.Repeat("g ", 20) + `{fill:red}</style>` + strings.Repeat("<g>", 60) + strings.Repeat("</g>", 60)): "style sheet is too intricate",
	} {
		if _, err := silhouette.Trace(drawing, 300); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.200s: got %v, want %q", drawing, err, want)
		}
	}
}

func FuzzTrace(f *testing.F) {
	f.Add(onPage(`<style>g>.a{fill:red}</style><mask id="m"><rect width="50%" height="9" fill="#fff"/></mask><g mask="url(#m)"><circle class="a" r="9"/></g>`))
	f.Add(onPage(`<path id="p" d="M9 9c9 0 9 9 20 9z" stroke="red" stroke-dasharray="4 0 1" stroke-dashoffset="2" transform="scale(2 1)"/><use href="#p" y="40"/>`))
	f.Fuzz(func(t *testing.T, drawing string) {
		if path, err := silhouette.Trace(drawing, 300); err == nil && (len(path) > 300 || !(path.Hull().W > 0)) {
			t.Errorf("got %s", path)
		}
	})
}
