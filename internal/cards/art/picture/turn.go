package picture

import (
	"bytes"

	"github.com/bep/imagemeta"
)

// Turn is how a viewer shows a stored picture: first mirrored, then with rows for columns.
type Turn struct{ MirrorX, MirrorY, Transpose bool }

// turns holds the meaning of each EXIF orientation but 1, which is upright.
var turns = map[uint16]Turn{
	2: {true, false, false}, 3: {true, true, false}, 4: {false, true, false},
	5: {false, false, true}, 6: {false, true, true}, 7: {true, true, true}, 8: {true, false, true},
}

// Turn reads the picture's EXIF orientation.
func (f File) Turn() (turn Turn) {
	// Like a viewer, take a picture whose EXIF data is broken as upright.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(f.data), ImageFormat: f.format.tags, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Tag == "Orientation" && tag.Namespace == "IFD0" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			orientation, _ := tag.Value.(uint16)
			turn = turns[orientation]
			return imagemeta.ErrStopWalking
		},
	})
	return turn
}
