package preview

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"context"
	"encoding/binary"
	"hash/crc32"
	"image"
	"io"
)

// Compressor returns a writer that compresses into w, in the format of package [compress/zlib].
type Compressor func(w io.Writer) (io.WriteCloser, error)

// standardZlib has the quickest level. At the next ones a map is up to a seventh smaller.
func standardZlib(w io.Writer) (io.WriteCloser, error) { return zlib.NewWriterLevel(w, zlib.BestSpeed) }

// writePNG writes an opaque picture. Package image/png would try five filters
// on every row, which takes longer than drawing and compressing together. Flat
// colours and repeated tiles compress well with none.
func writePNG(ctx context.Context, w io.Writer, img *image.RGBA, compress Compressor) error {
	var pixels bytes.Buffer
	deflate, err := compress(&pixels)
	if err != nil {
		return err
	}
	size := img.Rect.Size()
	row := make([]byte, 1+3*size.X) // its first byte says that it is not filtered
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		dropAlpha(row[1:], img.Pix[img.PixOffset(img.Rect.Min.X, y):])
		if _, err := deflate.Write(row); cmp.Or(ctx.Err(), err) != nil {
			return cmp.Or(ctx.Err(), err)
		}
	}
	if err := deflate.Close(); err != nil {
		return err
	}
	const signature, bitDepth, trueColor = "\x89PNG\r\n\x1a\n", 8, 2
	header := be.AppendUint32(be.AppendUint32(nil, uint32(size.X)), uint32(size.Y))
	file := appendChunk([]byte(signature), "IHDR", append(header, bitDepth, trueColor, 0, 0, 0))
	file = appendChunk(file, "IDAT", pixels.Bytes())
	_, err = w.Write(appendChunk(file, "IEND", nil))
	return err
}

var be = binary.BigEndian

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = be.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return be.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

// dropAlpha fills rgb from as many pixels of rgba.
func dropAlpha(rgb, rgba []byte) {
	const first, second = 0xffffff, 0xffffff << 24
	// Two at a time; the next two overwrite the spare bytes.
	for ; len(rgb) >= 8 && len(rgba) >= 8; rgb, rgba = rgb[6:], rgba[8:] {
		two := binary.LittleEndian.Uint64(rgba)
		binary.LittleEndian.PutUint64(rgb, two&first|two>>8&second)
	}
	for ; len(rgb) > 0; rgb, rgba = rgb[3:], rgba[4:] {
		copy(rgb, rgba[:3])
	}
}
