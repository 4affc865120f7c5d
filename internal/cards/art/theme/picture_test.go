package theme

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"slices"
	"strings"
	"testing"
)

func backOf(file []byte) Spec {
	return Spec{Deck: Nockwood, Back: &LookSpec{Colour: "red", Image: "data:;base64," + base64.StdEncoding.EncodeToString(file)}}
}

func TestAPhotoIsTurnedUpright(t *testing.T) {
	stored := image.NewGray(image.Rect(0, 0, 64, 64))
	for i := range 4 {
		draw.Draw(stored, image.Rect(0, 0, 32, 32).Add(image.Pt(i%2*32, i/2*32)), image.NewUniform(color.Gray{uint8(80 * i)}), image.Point{}, draw.Src)
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, stored, nil); err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{"abcd", "badc", "dcba", "cdab", "acbd", "cadb", "dbca", "bdac"} {
		exif := fmt.Appendf(nil, "\xff\xe1\x00\x22Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00%c\x00\x00\x00\x00\x00\x00", i+1)
		theme, err := Compile(backOf(slices.Concat(file.Bytes()[:2], exif, file.Bytes()[2:])), nil)
		if err != nil {
			t.Fatal(err)
		}
		var got []byte
		for _, corner := range []image.Point{{0, 0}, {839, 0}, {0, 1139}, {839, 1139}} {
			red, _, _, _ := theme.Back.Picture.Image.At(corner.X, corner.Y).RGBA()
			got = append(got, "abcd"[(red>>8+40)/80])
		}
		if string(got) != want {
			t.Errorf("orientation %d: got %s, want %s", i+1, got, want)
		}
	}
}

func TestASentPictureHasALimitOfMemory(t *testing.T) {
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, image.NewGray16(image.Rect(0, 0, 4000, 4000))); err != nil {
		t.Fatal(err)
	}
	if _, err := Compile(backOf(file.Bytes()), nil); err == nil || !strings.Contains(err.Error(), "over 96 MB") {
		t.Errorf("got %v", err)
	}
}
