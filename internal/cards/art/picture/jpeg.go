package picture

import (
	"bytes"
	"encoding/binary"
	"image/color"
	"iter"
)

const (
	jpegBaseline    = 0xc0
	jpegProgressive = 0xc2
	jpegStartOfScan = 0xda
	jpegEnd         = 0xd9
)

// jpegSegments yields the marker and content of each segment, up to the end of the
// picture: phones put thumbnails, depth maps and whole videos after it.
func jpegSegments(file []byte) iter.Seq2[byte, []byte] {
	return func(yield func(byte, []byte) bool) {
		for {
			i := bytes.IndexByte(file, 0xff)
			if i < 0 || i+4 > len(file) || file[i+1] == jpegEnd {
				return
			}
			marker := file[i+1]
			if marker == 0 || marker == 0xff || marker >= 0xd0 && marker < jpegEnd { // no content
				file = file[i+1:]
				continue
			}
			end := min(i+2+max(int(binary.BigEndian.Uint16(file[i+2:])), 2), len(file))
			if !yield(marker, file[i+4:end]) {
				return
			}
			file = file[end:]
		}
	}
}

func jpegScans(file []byte) (scans int) {
	for marker := range jpegSegments(file) {
		if marker == jpegStartOfScan {
			scans++
		}
	}
	return scans
}

// jpegBytesPerPixel follows the decoder: a byte for each sample, four more for each if the file is
// progressive, and a second picture if its colours need converting.
func jpegBytesPerPixel(file []byte, model color.Model) float64 {
	const sizeOfHeader, sizeOfComponent = 6, 3
	for marker, frame := range jpegSegments(file) {
		if marker < jpegBaseline || marker > jpegProgressive {
			continue
		}
		var samples, across, down float64
		for i := sizeOfHeader; i+sizeOfComponent <= len(frame); i += sizeOfComponent {
			h, v := float64(frame[i+1]>>4), float64(frame[i+1]&15)
			samples, across, down = samples+h*v, max(across, h), max(down, v)
		}
		size := samples / max(across*down, 1)
		if marker == jpegProgressive {
			size *= 5
		}
		if model != color.GrayModel && model != color.YCbCrModel {
			size += 4
		}
		return size
	}
	return 0
}
