// The Grundy values of all the partitions inside one, in a flat array, for the games of diagram.h
// in which play can reach every one of them.
//
// They are ranked in lexicographic order, as lattice paths. The rank is a sum of one weight for
// each row, so a move changes it by an amount that is found without ranking the result.
#pragma once

#include "rules/solver/node_table.h"
#include "theory/integers/mex.h"

// All zeros is an empty lattice.
typedef struct {
    StateWords outer;    // the runs of the partition that is solved, with its longer side on top
    StateWords declined; // the runs of one that was left to the solver, with all inside it
    size_t rows;
    size_t *row_starts; // into `weights`; a row of n cells has n + 1 of them
    uint32_t *weights;
    uint16_t *values; // by rank
} Lattice;

// What a row of this length adds to the rank.
static inline uint32_t lattice_weight(const Lattice *lattice, size_t row, size_t length) {
    return lattice->weights[lattice->row_starts[row] + length];
}

// One partition inside, and the values of those of lower rank.
typedef struct {
    const Lattice *lattice;
    const uint32_t *parts; // followed by a 0
    size_t rows;
    uint32_t rank;
} LatticePoint;

// Adds the values of the point's options to the set, and gives the number of moves.
typedef size_t (*LatticeOptions)(const LatticePoint *point, MexSet *seen);

void lattice_finish(Lattice *lattice);
// It declines a small partition, for the solver shares its work among many of those.
Shortcut lattice_grundy(Lattice *lattice, Budget *budget, LatticeOptions options, Play play,
                        State state, int64_t *grundy);
