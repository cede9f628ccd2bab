package hwm

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"

	"github.com/hwgen/hwgen/internal/bounded"
	"github.com/hwgen/hwgen/internal/limit"
	"github.com/hwgen/hwgen/xmlhw"
	"github.com/hwgen/hwgen/xmlhw/internal/files"
	"github.com/hwgen/hwgen/xmlhw/internal/packhead"
)

// Read reads a pack. It refuses one that is cut short or has bytes to spare,
// and keys that repeat or lead out of the campaign.
func Read(r io.Reader) (*Container, error) {
	pack, err := readAll(r)
	if err != nil {
		return nil, err
	}
	h, err := packhead.Parse(pack)
	if err != nil {
		return nil, err
	}
	c := &Container{Info: h.Info, Icon: h.Icon, uncounted: h.Count < 0}
	budget, err := c.budget()
	if err != nil {
		return nil, err
	}
	compressed := bytes.NewReader(h.Table)
	table, err := gzip.NewReader(compressed)
	if err != nil {
		return nil, damaged(err)
	}
	table.Multistream(false)
	entries, err := readTable(table, budget.Admit)
	switch {
	case err != nil:
		return nil, err
	case compressed.Len() > 0:
		return nil, malformed("%d bytes follow the pack", compressed.Len())
	case h.Count >= 0 && h.Count != int64(len(entries)):
		return nil, malformed("the pack announces %d entries and has %d", h.Count, len(entries))
	}
	c.Entries = entries
	return c, nil
}

// ReadAssets reads the game's assets.bin, a relative of a pack, into memory.
// Files are named by the paths that levels use.
func ReadAssets(r io.Reader) (fs.FS, error) {
	const magic = "HWRA"
	// The magic is followed by four bytes whose meaning is not certain.
	var head [8]byte
	if _, err := io.ReadFull(r, head[:]); err != nil || string(head[:4]) != magic {
		return nil, malformed("not Hammerwatch's assets.bin")
	}
	entries, err := readTable(r, new(files.Budget).Admit)
	if err != nil {
		return nil, err
	}
	assets := files.Memory{}
	for _, e := range entries {
		assets.Add(e.Key, e.Data)
	}
	return assets.FS(), nil
}

func readAll(r io.Reader) ([]byte, error) {
	data, err := bounded.ReadAll(r, limit.CampaignSize)
	if errors.Is(err, bounded.ErrTooLarge) {
		err = &xmlhw.Error{Err: limit.ErrCampaignSize}
	}
	return data, err
}

// readTable reads entries to the end of r, asking admit before it keeps each.
func readTable(r io.Reader, admit func(key string, size uint64) error) ([]Entry, error) {
	in := bufio.NewReader(r)
	var entries []Entry
	for {
		length, err := binary.ReadUvarint(in)
		if errors.Is(err, io.EOF) {
			return entries, nil
		}
		if err != nil {
			return nil, damaged(err)
		}
		if length > limit.PathLength {
			return nil, files.Errorf("", xmlhw.ErrTooLarge, "a key may have %d bytes", limit.PathLength)
		}
		label := make([]byte, length+4)
		if _, err := io.ReadFull(in, label); err != nil {
			return nil, damaged(err)
		}
		key, size := string(label[:length]), le.Uint32(label[length:])
		if err := admit(key, uint64(size)); err != nil {
			return nil, err
		}
		data := make([]byte, size)
		if _, err := io.ReadFull(in, data); err != nil {
			return nil, damaged(err)
		}
		entries = append(entries, Entry{key, data})
	}
}

func damaged(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return malformed("the pack is cut short")
	}
	return malformed("the pack is damaged: %v", err)
}
