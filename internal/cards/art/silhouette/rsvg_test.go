package silhouette_test

import (
	"os"
	"os/exec"
	"testing"

	"github.com/baize-cards/baize/internal/cards/art/silhouette"
	"github.com/baize-cards/baize/internal/cards/art/vec"
	"github.com/baize-cards/baize/internal/tools/shapebench/compare"
)

func onPage(body string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 100 100">` + body + `</svg>`
}

// difference compares a drawing's silhouette with all that rsvg-convert paints of another.
func difference(t *testing.T, drawing, looksLike string) int {
	t.Helper()
	if _, err := exec.LookPath("rsvg-convert"); err != nil && os.Getenv("CI") == "" {
		t.Skip("rsvg-convert is not installed")
	}
	path, err := silhouette.Trace(drawing, 300)
	if err != nil {
		t.Fatal(err)
	}
	pixels, err := compare.Painted(looksLike, path.Map(vec.Place(0, 0, 1000/path.Hull().W)).String())
	if err != nil {
		t.Fatal(err)
	}
	return pixels
}

const (
	dot    = `<circle cx="12" cy="88" r="6"/>`
	zigzag = `fill="none" stroke="#000" stroke-width="12" d="M15 70L35 25 55 70 85 55"`
	frames = `d="M10 10h70v70H10zM30 30h30v20H30z"`
)

func TestSilhouettesAreWhatRsvgPaints(t *testing.T) {
	for name, body := range map[string]string{
		"basic shapes": `<rect x="5" y="5" width="30" height="20" rx="6"/><rect x="45%" y="5" width="40" height="20" rx="30" ry="4"/>
			<circle cx="20" cy="45" r="12"/><ellipse cx="65" cy="45" rx="25" ry="9"/><polygon points="5,95 20,65 35,95"/>
			<polyline points="40 95 50 65 60 95"/><line x1="70" y1="65" x2="95" y2="0.9in" stroke="red" stroke-width="3pt"/>`,
		"even-odd":      `<g fill-rule="evenodd"><path ` + frames + `/></g>`,
		"non-zero":      `<path ` + frames + `/>`,
		"a star":        `<polygon fill-rule="evenodd" points="50,5 78,92 4,38 96,38 22,92"/>`,
		"transforms":    `<g transform="translate(50,10) rotate(30) scale(1 .5)"><rect width="40" height="30" transform="skewX(20), rotate(-10 5 5)"/></g><path transform="matrix(1 .2 0 -1 30 90)skewY(5)" d="M0 0h40l-9 25z"/>` + dot,
		"mitres":        `<path ` + zigzag + `/>`,
		"cut mitres":    `<path stroke-miterlimit="2" stroke-linecap="square" ` + zigzag + `/>`,
		"bevels":        `<path stroke-linejoin="bevel" stroke-linecap="round" ` + zigzag + `/>`,
		"round joins":   `<path stroke-linejoin="round" ` + zigzag + `/>`,
		"curves":        `<path fill="none" stroke="#000" stroke-width="9" d="M10 50C10 0 90 0 60 50Q40 90 85 80a8 8 0 0 0 0-20"/>`,
		"smooth curves": `<path d="M10 60a30 30 0 0 1 30-30S60 90 90 40s0 50-20 50Q50 70 40 90T10 90z"/>`,
		"a wide pen":    `<circle cx="50" cy="50" r="10" fill="none" stroke="#000" stroke-width="16" transform="scale(1.4 .7)"/>` + dot,
		"a wider pen":   `<g fill="none" stroke="#000" stroke-width="24"><circle cx="25" cy="25" r="6"/><path d="M40 70h30a4 4 0 0 0 4-4V30"/></g>`,
		"dots":          `<path stroke="#000" stroke-width="14" stroke-linecap="round" d="M20 20h0M60 20zM90 90M40 60h.01"/>`,
		"dashes": `<g fill="none" stroke="#000" stroke-width="5"><rect x="10" y="10" width="60" height="30" stroke-dasharray="25 8 12" stroke-dashoffset="-50"/>
			<rect x="10" y="55" width="30" height="30" stroke-dasharray="20 10" stroke-dashoffset="10"/><circle cx="72" cy="72" r="18" stroke-dasharray="0 12" stroke-linecap="round"/></g>`,
		"use": `<defs><path id="a" d="M0 0h20l-10 20z"/></defs><use href="#a" x="10" y="10"/><use xlink:href="#a" x="30" transform="rotate(40)" fill="none" stroke="#000" stroke-width="3"/>
			<symbol id="s" viewBox="5 5 10 10"><circle cx="10" cy="10" r="5"/></symbol><use href="#s" x="50" y="55" width="45" height="30"/>`,
		"viewports": `<svg x="10" y="10" width="60" height="30" viewBox="0 0 10 10" preserveAspectRatio="xMinYMax slice"><circle cx="5" cy="5" r="5"/></svg>
			<svg y="50" width="90" height="30" viewBox="0 0 10 10" preserveAspectRatio="none"><circle cx="5" cy="5" r="4"/></svg>`,
		"styles": `<style><![CDATA[/* a */ .a, .b{fill:none} g > .b{stroke:#000;stroke-width:4px} #c{fill:#000} .a{fill:none} svg .d{display:none!important}
			circle:hover{fill:red} @media (prefers-color-scheme:dark){*{fill:none}}]]></style><rect class="a" fill="#000" width="30" height="30"/>
			<g><circle class="x b" cx="60" cy="30" r="20"/></g><rect id="c" class="a" y="60" x="5" width="20" height="20"/>
			<rect class="a" style="fill: rgb(0, 0, 0);;-inkscape-stroke:none" x="40" y="60" width="20" height="30"/><rect class="d" style="display:inline" x="70" y="60" width="20" height="20"/>`,
		"what is unseen": `<path fill="none" d="M0 0h100v100H0z"/><path opacity="0" d="M0 0h100v100H0z"/><text> </text><title>A</title><g display="none"><text>B</text></g>
			<g visibility="hidden"><rect width="30" height="30"/><rect visibility="visible" x="50" y="20" width="30" height="30"/></g><rect fill-opacity=".2" x="40" y="60" width="30" height="30"/>` + dot,
		"off the page": `<circle cx="90" cy="40" r="35"/><rect x="200" width="50" height="50"/>` + dot,
		"a clip": `<clipPath id="c" transform="translate(5)"><path clip-rule="evenodd" ` + frames + `/></clipPath><circle cx="40" cy="40" r="36" clip-path="url('#c')" transform="translate(9 4)"/>
			<clipPath id="b" clipPathUnits="objectBoundingBox"><rect width=".5" height="1"/></clipPath><circle cx="88" cy="88" r="10" clip-path="url(#b)"/>`,
		"a clipped ground": `<clipPath id="c"><circle cx="50" cy="40" r="30"/></clipPath><rect width="100" height="100" clip-path="url(#c)"/>` + dot,
		"a mask":           `<mask id="m"><rect width="100" height="100" fill="#fff"/><circle cx="65" cy="40" r="25"/></mask><circle cx="50" cy="50" r="35" mask="url(#m)"/>`,
		"an alpha mask":    `<mask id="m" style="mask-type:alpha" maskUnits="userSpaceOnUse" x="0" y="0" width="60" height="100"><circle cx="50" cy="40" r="30"/></mask><g mask="url(#m)"><path d="M0 0h100L50 90z"/></g>`,
		"a gradient":       `<linearGradient id="a"><stop stop-color="red"/><stop offset="1" stop-color="#00f"/></linearGradient><radialGradient id="b" xlink:href="#a"/><path fill="url(#b)" d="M10 10h70L50 70z"/>`,
		"many colours":     `<circle cx="50" cy="50" r="30" fill="gold"/><circle cx="25" cy="25" r="15" fill="#fff"/><circle cx="60" cy="50" r="9" fill="hsl(0 80% 40%)"/>`,
		"white alone":      `<path fill="white" d="M10 10h70L50 70z"/>`,
		"a page of ink":    `<rect width="100" height="100"/>` + dot,
	} {
		t.Run(name, func(t *testing.T) {
			if pixels := difference(t, onPage(body), onPage(body)); pixels > compare.Allowed {
				t.Errorf("%d pixels differ", pixels)
			}
		})
	}
}

func TestGroundsAndEditorsWrappingsAreLeftOut(t *testing.T) {
	const (
		outer, inner = `<path d="M10 10h70v70H10z"`, `<path d="M30 30h30v20H30z"`
		holed        = `<path fill-rule="evenodd" ` + frames + `/>`
	)
	for name, drawing := range map[string]string{
		"a dark backdrop":  onPage(`<path d="M0 0h100v100H0z"/>` + outer + ` fill="#fff"/>` + inner + `/>`),
		"a white backdrop": onPage(`<rect width="100%" height="100%" fill="white"/>` + outer + ` fill="red"/>` + inner + ` fill="#FFF"/>`),
		"two backdrops":    onPage(`<rect width="100" height="100" fill="#1e1e1e"/><rect x=".2" width="99.7" height="100" fill="teal"/>` + holed),
		"white on black":   onPage(outer + `/>` + inner + ` fill="#fefefe"/>`),
		"a wide gamut":     onPage(outer + ` style="fill:red;fill:color(display-p3 0.9176 0.2 0.1 / 1)"/>` + inner + ` style="fill:color(display-p3 1.0000 1.0000 1.0000)"/>`),
		"all faint":        onPage(`<g opacity=".3">` + holed + `</g>`),
		"from a web page":  `<svg class="icon" viewbox="0 0 100 100" width="1em" height="1em" style="--ink:navy" fill="var(--ink, none)">` + holed + `</svg>`,
		"of no size":       `<svg><g transform="translate(-900 700)">` + holed + `</g></svg>`,
		"tiny on its page": `<svg width="210mm" height="297mm" viewBox="0 0 21000 29700"><rect width="21000" height="29700" fill="#fff"/>` + holed + `</svg>`,
		"Inkscape": `<?xml version="1.0" encoding="UTF-8" standalone="no"?><!-- c --><svg:svg xmlns:svg="http://www.w3.org/2000/svg" xmlns:i="urn:i" width="10cm" height="10cm" viewBox="0 0 100 100">
			<i:namedview><i:path d="M0 0h9v9z"/></i:namedview><svg:g i:transform="x"><svg:path i:d="M0 0" style="fill:#000 icc-color(a, 0);fill-rule:evenodd;stroke:none;marker:none" ` + frames + `/></svg:g></svg:svg>`,
		"Illustrator": `<?xml version="1.0" encoding="iso-8859-1"?><!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ns_svg "http://www.w3.org/2000/svg"><!ENTITY st0 "fill-rule:evenodd;">]>
			<svg xmlns="&ns_svg;" x="0px" y="0px" viewBox="0 0 100 100" style="enable-background:new 0 0 100 100;" xml:space="preserve"><switch><foreignObject requiredExtensions="ai"/><g><path style="&st0;" ` + frames + `/></g></switch></svg>`,
		"Figma": `<svg width="100" height="100" viewBox="0 0 100 100" fill="none"><g clip-path="url(#clip0_1_2)"><path fill-rule="evenodd" clip-rule="evenodd" fill="black" ` + frames + `/></g>
			<defs><clipPath id="clip0_1_2"><rect width="100" height="100" fill="white"/></clipPath></defs></svg>`,
	} {
		t.Run(name, func(t *testing.T) {
			if pixels := difference(t, drawing, onPage(holed)); pixels > compare.Allowed {
				t.Errorf("%d pixels differ", pixels)
			}
		})
	}
}

// The second of each pair is how Chromium draws the first, which rsvg-convert 2.54 does otherwise.
func TestWhatOnlyBrowsersFollow(t *testing.T) {
	for name, c := range map[string][2]string{
		"an origin":       {`<rect x="30" y="10" width="40" height="20" style="transform:rotate(0.25turn);transform-origin:center"/>`, `<rect x="70" y="30" width="20" height="40"/>`},
		"a symbol's edge": {`<symbol id="s" viewBox="0 0 10 10"><circle cx="5" cy="5" r="9"/></symbol><use href="#s" x="50" width="30" height="30"/>`, `<rect x="50" width="30" height="30"/>`},
		"capitals":        {`<rect fill="none" style="FILL:red" width="30" height="30"/>`, `<rect width="30" height="30"/>`},
	} {
		if pixels := difference(t, onPage(c[0]+dot), onPage(c[1]+dot)); pixels > compare.Allowed {
			t.Errorf("%s: %d pixels differ", name, pixels)
		}
	}
}

func TestTheComparisonSeesSmallFaults(t *testing.T) {
	for name, c := range map[string][2]string{
		"a join": {`<path stroke-linejoin="round" ` + zigzag + `/>` + dot, `<path stroke-linejoin="bevel" ` + zigzag + `/>` + dot},
		"a dot":  {`<path ` + zigzag + `/>`, `<path ` + zigzag + `/><circle cx="60" cy="35" r="1"/>`},
	} {
		if pixels := difference(t, onPage(c[0]), onPage(c[1])); pixels <= compare.Allowed {
			t.Errorf("%s: only %d pixels differ", name, pixels)
		}
	}
}
