package text

// DecodeAny is Decode without its streaming fast path.
var DecodeAny = decodeAny
