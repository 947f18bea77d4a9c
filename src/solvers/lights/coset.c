#include "solvers/lights/coset.h"

#include "solvers/lights/residues.h"

#include <string.h>

#define UNTOUCHED (-1)

typedef TokeruLightsCoset Coset;

Coset *tokeru_lights_coset_new(int states, int cells, int count)
{
    size_t head = sizeof(Coset) + count * sizeof(TokeruLightsGenerator);
    Coset *coset = g_malloc(head + (size_t)(count + 1) * cells);
    *coset = (Coset){
        .states = states,
        .cells = cells,
        .presses = (uint8_t *)coset + head,
        .generators = (TokeruLightsGenerator *)(coset + 1),
        .count = count,
    };
    for (int i = 0; i < count; i++)
        coset->generators[i].pattern = coset->presses + (size_t)(i + 1) * cells;
    return coset;
}

void tokeru_lights_coset_free(Coset *coset)
{
    g_free(coset->places);
    g_free(coset);
}

double tokeru_lights_coset_size(const Coset *coset)
{
    double size = 1;
    for (int i = 0; i < coset->count; i++)
        size *= coset->generators[i].order;
    return size;
}

void tokeru_lights_coset_seek(const Coset *coset, uint64_t number, uint8_t *presses)
{
    memmove(presses, coset->presses, coset->cells);
    for (const TokeruLightsGenerator *generator = coset->generators; number > 0; generator++) {
        uint64_t carries = number / generator->order;
        residues_add_times(presses, generator->pattern, (number - carries) % generator->order,
                           coset->cells, coset->states);
        number = carries;
    }
}

void tokeru_lights_coset_step(const Coset *coset, uint64_t number, uint8_t *presses)
{
    const TokeruLightsGenerator *generator = coset->generators;
    for (; number % generator->order == 0; generator++)
        number /= generator->order;
    residues_add(presses, generator->pattern, coset->cells, coset->states);
}

bool tokeru_lights_coset_can_pivot(const Coset *coset, int generator, int cell)
{
    const TokeruLightsGenerator *chosen = &coset->generators[generator];
    return residue_gcd(chosen->pattern[cell], coset->states) * chosen->order == coset->states;
}

void tokeru_lights_coset_pivot(Coset *coset, int generator, int cell)
{
    const TokeruLightsGenerator *chosen = &coset->generators[generator];
    int states = coset->states;
    for (int i = 0; i < coset->count; i++) {
        uint8_t *other = coset->generators[i].pattern;
        if (i == generator || coset->generators[i].order != chosen->order || !other[cell])
            continue;
        int times = residue_divide(states - other[cell], chosen->pattern[cell], states);
        residues_add_times(other, chosen->pattern, times, coset->cells, states);
    }
}

static int find_root(int *parents, int node)
{
    while (parents[node] != node)
        node = parents[node] = parents[parents[node]];
    return node;
}

/* Joins generators that touch a common cell, and notes for each cell one that touches it. */
static bool join_overlapping(const Coset *coset, int *parents, int *owners,
                             TokeruProgress *progress)
{
    for (int cell = 0; cell < coset->cells; cell++)
        owners[cell] = UNTOUCHED;
    for (int i = 0; i < coset->count; i++) {
        if (tokeru_progress_should_stop(progress))
            return false;
        const uint8_t *pattern = coset->generators[i].pattern;
        parents[i] = i;
        for (int cell = 0; cell < coset->cells; cell++) {
            if (!pattern[cell])
                continue;
            if (owners[cell] != UNTOUCHED)
                parents[find_root(parents, owners[cell])] = i;
            owners[cell] = i;
        }
    }
    return true;
}

static void gather(uint8_t *to, const uint8_t *from, const Coset *part)
{
    for (int i = 0; i < part->cells; i++)
        to[i] = from[part->places[i]];
}

/* NULL when stopped. */
static Coset *extract_part(const Coset *coset, int root, const int *roots, const int *owners,
                           TokeruProgress *progress)
{
    int cells = 0, count = 0;
    for (int i = 0; i < coset->cells; i++)
        cells += owners[i] != UNTOUCHED && roots[owners[i]] == root;
    for (int i = 0; i < coset->count; i++)
        count += roots[i] == root;
    g_autoptr(TokeruLightsCoset) part = tokeru_lights_coset_new(coset->states, cells, count);
    part->width = coset->width;
    part->places = g_new0(int, cells);
    for (int i = 0, next = 0; i < coset->cells; i++)
        if (owners[i] != UNTOUCHED && roots[owners[i]] == root)
            part->places[next++] = i;
    gather(part->presses, coset->presses, part);
    for (int i = 0, next = 0; i < coset->count; i++) {
        if (roots[i] != root)
            continue;
        if (tokeru_progress_should_stop(progress))
            return NULL;
        part->generators[next].order = coset->generators[i].order;
        gather(part->generators[next++].pattern, coset->generators[i].pattern, part);
    }
    return g_steal_pointer(&part);
}

GPtrArray *tokeru_lights_coset_separate(Coset *coset, TokeruProgress *progress)
{
    /* In reduced echelon form, generators overlap only where the parts cannot be separated. */
    for (int i = 0; i < coset->count; i++) {
        if (tokeru_progress_should_stop(progress))
            return NULL;
        int cell = 0;
        while (!tokeru_lights_coset_can_pivot(coset, i, cell))
            cell++;
        tokeru_lights_coset_pivot(coset, i, cell);
    }
    g_autofree int *roots = g_new(int, coset->count);
    g_autofree int *owners = g_new(int, coset->cells);
    if (!join_overlapping(coset, roots, owners, progress))
        return NULL;
    for (int i = 0; i < coset->count; i++)
        roots[i] = find_root(roots, i);
    g_autoptr(GPtrArray) parts =
        g_ptr_array_new_with_free_func((GDestroyNotify)tokeru_lights_coset_free);
    for (int i = 0; i < coset->count; i++) {
        if (roots[i] != i)
            continue;
        Coset *part = extract_part(coset, i, roots, owners, progress);
        if (!part)
            return NULL;
        g_ptr_array_add(parts, part);
    }
    return g_steal_pointer(&parts);
}
