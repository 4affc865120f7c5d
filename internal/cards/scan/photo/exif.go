package photo

import (
	"bytes"
	"encoding/binary"
	"iter"
)

const (
	exifHeader = "Exif\x00\x00"

	jpegApp1        = 0xe1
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

func jpegExif(file []byte) []byte {
	for marker, content := range jpegSegments(file) {
		if marker == jpegApp1 && hasAt(content, 0, exifHeader) {
			return content
		}
	}
	return nil
}

func pngExif(file []byte) []byte {
	for at := int64(8); at+8 <= int64(len(file)); {
		chunk := file[at:]
		if hasAt(chunk, 4, "eXIf") {
			return chunk[8:]
		}
		at += 12 + int64(binary.BigEndian.Uint32(chunk))
	}
	return nil
}

func webpExif(file []byte) []byte {
	for at := int64(12); at+8 <= int64(len(file)); {
		chunk := file[at:]
		if hasAt(chunk, 0, "EXIF") {
			return chunk[8:]
		}
		size := int64(binary.LittleEndian.Uint32(chunk[4:]))
		at += 8 + size + size%2
	}
	return nil
}

// orientation returns the EXIF orientation, 1 to 8. Like a viewer, it takes a picture
// whose EXIF data is missing or broken as upright.
func orientation(exif []byte) int {
	const orientationTag, entrySize = 0x0112, 12
	tiff := bytes.TrimPrefix(exif, []byte(exifHeader))
	if len(tiff) < 8 {
		return 1
	}
	var order binary.ByteOrder = binary.BigEndian
	if hasAt(tiff, 0, "II") {
		order = binary.LittleEndian
	}
	start := int64(order.Uint32(tiff[4:]))
	if start+2 > int64(len(tiff)) {
		return 1
	}
	count, entries := order.Uint16(tiff[start:]), tiff[start+2:]
	for ; count > 0 && len(entries) >= entrySize; count, entries = count-1, entries[entrySize:] {
		if value := order.Uint16(entries[8:]); order.Uint16(entries) == orientationTag && value >= 1 && value <= 8 {
			return int(value)
		}
	}
	return 1
}
