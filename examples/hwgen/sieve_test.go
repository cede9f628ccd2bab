package main

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzAccept(f *testing.F) {
	f.Add([]byte("no-way-out 3 17 # known\r\nleak\n"))
	f.Add([]byte("\ufeffFAIL a campaign\nwarning: level 0: a tile has neither floor nor wall [hole]\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		s := sieve{Accept: "known.txt"}
		if err := s.accept(data); err != nil {
			require.ErrorContains(t, err, "known.txt:")
		}
		for _, a := range s.accepted {
			require.True(t, a.code.Valid(), "%q", a.code)
		}
	})
}
