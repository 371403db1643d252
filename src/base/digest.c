#include "base/digest.h"

// GLib's SHA-256 is several times slower, which shows on the fonts that go with every page.
#include <nettle/base16.h>
#include <nettle/sha2.h>

Digest digest_of(const void *bytes, size_t length) {
    struct sha256_ctx state;
    uint8_t hash[SHA256_DIGEST_SIZE];
    sha256_init(&state);
    if (length) {
        sha256_update(&state, length, bytes);
    }
    sha256_digest(&state, sizeof hash, hash);
    Digest digest = {0};
    base16_encode_update(digest.hex, sizeof hash, hash);
    return digest;
}
