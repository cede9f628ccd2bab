package preview_test

import (
	"bytes"
	"compress/zlib"
	"image"
	"image/png"
	"io"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/hwgen/hwgen/campaign/export"
	"github.com/hwgen/hwgen/campaign/preview"
)

func TestPNGDecodesToTheSamePixels(t *testing.T) {
	for width := 1; width < 9; width++ {
		want := image.NewRGBA(image.Rect(0, 0, width, 3))
		for i := range want.Pix {
			if want.Pix[i] = byte(7 * i); i%4 == 3 {
				want.Pix[i] = 0xff
			}
		}
		var file bytes.Buffer
		require.NoError(t, (&preview.Artwork{Image: want}).WritePNG(t.Context(), &file))
		got, err := png.Decode(&file)
		require.NoError(t, err)
		require.Equal(t, want, got)
	}
}

func TestAnotherCompressorKeepsThePixels(t *testing.T) {
	picture := preview.Draw(export.FromCampaign(stock(t))[0])
	want, err := picture.Image(t.Context())
	require.NoError(t, err)
	var file bytes.Buffer
	stored := func(w io.Writer) (io.WriteCloser, error) { return zlib.NewWriterLevel(w, zlib.NoCompression) }
	require.NoError(t, picture.WritePNGWith(t.Context(), &file, stored))
	require.Greater(t, file.Len(), 3*want.Rect.Dx()*want.Rect.Dy())
	got, err := png.Decode(&file)
	require.NoError(t, err)
	require.True(t, bytes.Equal(want.Pix, got.(*image.RGBA).Pix))
}
