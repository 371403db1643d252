// PLACEHOLDER
#include "scene/backends/backends.h"

void scene_write_tikz(const Scene *scene, Buffer *out) {
    (void)scene;
    buffer_add(out, "\\begin{tikzpicture}\\end{tikzpicture}");
}
