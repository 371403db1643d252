#include "base/digest.h"

#include <glib.h>

Digest digest_of(const void *bytes, size_t length) {
    Digest digest = {0};
    char *hex = g_compute_checksum_for_data(G_CHECKSUM_SHA256, bytes, length);
    g_strlcpy(digest.hex, hex, sizeof digest.hex);
    g_free(hex);
    return digest;
}
