// The STIX faces with TrueType outlines, in base 64, made by tools/convert_fonts.py.
#pragma once

#include "scene/fonts.h"

// Each is "" if the face was not found when sprig was built.
extern const char *const print_fonts[FACE_COUNT];
