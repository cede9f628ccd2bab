package sprites

import (
	"bytes"
	"crypto/sha256"
	"image"
	"image/draw"
	"image/png"
	"runtime"
	"sync"
	"weak"
)

// decoded maps the hash of a PNG file to a weak pointer to its pixels. The
// levels of a campaign use much the same textures, and decoding them takes
// longer than drawing with them.
var decoded sync.Map

var decoding [64]sync.Mutex

// decodeShared returns the pixels of a PNG file, which must not be changed, or
// nil if it is damaged.
func decodeShared(data []byte) *image.RGBA {
	hash := sha256.Sum256(data)
	// Levels that are drawn side by side ask for the same texture at the same time.
	lock := &decoding[int(hash[0])%len(decoding)]
	lock.Lock()
	defer lock.Unlock()
	if known, ok := decoded.Load(hash); ok {
		if texture := known.(weak.Pointer[image.RGBA]).Value(); texture != nil {
			return texture
		}
	}
	src, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	texture := image.NewRGBA(src.Bounds())
	draw.Draw(texture, texture.Rect, src, image.Point{}, draw.Src)
	pointer := weak.Make(texture)
	decoded.Store(hash, pointer)
	runtime.AddCleanup(texture, func(hash [sha256.Size]byte) { decoded.CompareAndDelete(hash, pointer) }, hash)
	return texture
}
