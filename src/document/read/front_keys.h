// What the keys of the front matter mean.
#pragma once

#include "document/read/reader.h"
#include "document/yaml_tree.h"

// Whether it is a key of sprig's or a common one of other tools, spelled as they spell it.
bool front_key_is_known(const char *name);
// Fills in the document's front matter, from the map, which may be NULL, and from its book.
void front_keys_read(Reader *reader, const YamlReader *yaml, const YamlValue *map);
