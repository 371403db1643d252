// Mathematics that is set in two dimensions: fractions, roots and accents.
#pragma once

#include "scene/element.h"
#include "text/tex_symbols.h"

// Runs of text and rules, placed from the start of a baseline.
typedef struct {
    VECTOR(Element) elements;
    double width;
    Rect ink;
    bool is_stacked; // it holds a fraction
} Cluster;

static inline bool rich_is_cluster(const Rich *rich) {
    return rich->kind == RICH_FRACTION || rich->kind == RICH_ROOT || rich->kind == RICH_ACCENT;
}

// Leaves the width as it is.
void cluster_add(const LayoutContext *layout, Cluster *cluster, const Cluster *part, Point at);
void cluster_add_run(const LayoutContext *layout, Cluster *cluster, TextRun run, Point at);

// The size for the two parts of a fraction in text of this size.
double fraction_part_size(double size);
// The style is that of the text around, with a definite size and ink.
Cluster cluster_fraction(const LayoutContext *layout, const Cluster *above, const Cluster *below,
                         TextStyle style);
Cluster cluster_root(const LayoutContext *layout, const Cluster *radicand, TextStyle style);
// The style is italic if the base is.
Cluster cluster_accent(const LayoutContext *layout, const Cluster *base, const TexAccent *accent,
                       TextStyle style);
