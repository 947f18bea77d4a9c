#include "solvers/shiritori/simplex.h"

#include <math.h>

#define NONE TOKERU_INVERSE_NO_ROW
#define VALUE_TOLERANCE 1e-7
#define WORTH_TOLERANCE 1e-9
#define FLIP_TOLERANCE 1e-7
#define SMALLEST_PIVOT 1e-7
#define LEAST_EDGE_WEIGHT 0.1
#define PIVOTS_PER_INVERSION 64

/* Far more than any solve needs; it only ends cycling. */
#define MOST_PIVOTS_PER_ROW 64

typedef struct {
    TokeruProgram *program;
    TokeruVariable *variables;
    uint32_t size; /* rows */
    TokeruInverse *inverse;
    uint32_t *basic;     /* the variable at each place of the basis */
    double *row;         /* of the inverse */
    double *column;      /* of the tableau */
    double *tableau_row; /* by variable; zero outside `touched` */
    bool *is_touched;
    uint32_t *touched, *candidates;
    uint32_t touched_count;
    size_t budget;
    TokeruProgress *progress;
} Solver;

typedef enum {
    STEP_TAKEN,
    STEP_OPTIMAL,
    STEP_UNBOUNDED, /* the prices hold a ray that should prove the program infeasible */
} Step;

static uint32_t variable_count(const Solver *solver)
{
    return solver->program->column_count + solver->size;
}

static void add_column(const Solver *solver, uint32_t variable, double times, double *vector)
{
    TokeruSparse column = tokeru_program_column(solver->program, variable);
    for (uint32_t k = 0; k < column.count; k++)
        vector[column.terms[k].index] += times * column.terms[k].value;
}

/* False when stopped or out of budget. */
static bool invert(Solver *solver)
{
    g_autofree TokeruSparse *columns = g_new(TokeruSparse, solver->size);
    g_autofree uint32_t *members = g_new(uint32_t, solver->size);
    g_autofree uint32_t *row_of = g_new(uint32_t, solver->size);
    uint32_t count = 0;
    for (uint32_t j = 0; j < variable_count(solver); j++) {
        if (solver->variables[j].position == TOKERU_BASIC) {
            columns[count] = tokeru_program_column(solver->program, j);
            members[count++] = j;
        }
    }
    g_assert(count == solver->size);
    g_clear_pointer(&solver->inverse, tokeru_inverse_free);
    solver->inverse = tokeru_inverse_new(columns, count, row_of, solver->budget, solver->progress);
    if (!solver->inverse)
        return false;
    for (uint32_t i = 0; i < count; i++)
        solver->basic[i] = solver->program->column_count + i;
    for (uint32_t k = 0; k < count; k++) {
        solver->variables[members[k]].position = TOKERU_AT_LOWER;
        if (row_of[k] != NONE)
            solver->basic[row_of[k]] = members[k];
    }
    for (uint32_t i = 0; i < count; i++)
        solver->variables[solver->basic[i]].position = TOKERU_BASIC;
    return true;
}

static void compute_prices(Solver *solver)
{
    for (uint32_t i = 0; i < solver->size; i++) {
        const TokeruVariable *variable = &solver->variables[solver->basic[i]];
        solver->row[i] = variable->worth + variable->nudge;
    }
    tokeru_inverse_times_row(solver->inverse, solver->row);
    for (uint32_t i = 0; i < solver->size; i++)
        solver->program->rows[i].price = solver->row[i];
}

/* Puts each variable outside the basis at the bound that the prices favour, and solves for the
 * rest. This also clears the rounding errors of earlier pivots. */
static void compute_values(Solver *solver)
{
    for (uint32_t i = 0; i < solver->size; i++)
        solver->column[i] = solver->program->rows[i].target;
    for (uint32_t j = 0; j < variable_count(solver); j++) {
        TokeruVariable *variable = &solver->variables[j];
        if (variable->position == TOKERU_BASIC)
            continue;
        TokeruSparse column = tokeru_program_column(solver->program, j);
        double reduced = variable->worth + variable->nudge;
        for (uint32_t k = 0; k < column.count; k++)
            reduced -= solver->row[column.terms[k].index] * column.terms[k].value;
        variable->reduced_worth = reduced;
        if (reduced * variable->position > FLIP_TOLERANCE)
            variable->position = -variable->position;
        variable->value = variable->position == TOKERU_AT_LOWER ? variable->lower : variable->upper;
        if (variable->value != 0)
            add_column(solver, j, -variable->value, solver->column);
    }
    tokeru_inverse_times_column(solver->inverse, solver->column);
    for (uint32_t i = 0; i < solver->size; i++)
        solver->variables[solver->basic[i]].value = solver->column[i];
}

/* How far a value is above its upper bound, or, negative, below its lower one. */
static double excess(const TokeruVariable *variable)
{
    return variable->value - CLAMP(variable->value, variable->lower, variable->upper);
}

static uint32_t choose_leaving(const Solver *solver)
{
    uint32_t best = NONE;
    double best_merit = 0;
    for (uint32_t i = 0; i < solver->size; i++) {
        const TokeruVariable *variable = &solver->variables[solver->basic[i]];
        double amount = excess(variable);
        if (fabs(amount) > VALUE_TOLERANCE &&
            amount * amount > best_merit * variable->edge_weight) {
            best_merit = amount * amount / variable->edge_weight;
            best = i;
        }
    }
    return best;
}

static void add_to_tableau_row(Solver *solver, uint32_t variable, double amount)
{
    solver->tableau_row[variable] += amount;
    solver->touched[solver->touched_count] = variable;
    solver->touched_count += !solver->is_touched[variable];
    solver->is_touched[variable] = true;
}

/* Returns the squared length of the inverse's row. */
static double compute_tableau_row(Solver *solver, uint32_t place)
{
    for (uint32_t k = 0; k < solver->touched_count; k++) {
        solver->tableau_row[solver->touched[k]] = 0;
        solver->is_touched[solver->touched[k]] = false;
    }
    solver->touched_count = 0;
    memset(solver->row, 0, solver->size * sizeof *solver->row);
    solver->row[place] = 1;
    tokeru_inverse_times_row(solver->inverse, solver->row);
    double length = 0;
    for (uint32_t i = 0; i < solver->size; i++) {
        double times = solver->row[i];
        if (times == 0)
            continue;
        const TokeruConstraint *row = &solver->program->rows[i];
        for (uint32_t k = 0; k < row->count; k++)
            add_to_tableau_row(solver, row->terms[k].index, times * row->terms[k].value);
        add_to_tableau_row(solver, solver->program->column_count + i, times);
        length += times * times;
    }
    return length;
}

/* The variables whose move would reduce the excess. */
static uint32_t collect_candidates(Solver *solver, double amount)
{
    uint32_t count = 0;
    for (uint32_t k = 0; k < solver->touched_count; k++) {
        uint32_t j = solver->touched[k];
        double effect = amount > 0 ? solver->tableau_row[j] : -solver->tableau_row[j];
        const TokeruVariable *variable = &solver->variables[j];
        if (effect != 0 && effect * variable->position > SMALLEST_PIVOT &&
            variable->lower < variable->upper)
            solver->candidates[count++] = j;
    }
    return count;
}

/* How far the prices can move before the variable would rather be at its other bound. */
static double breakpoint(const Solver *solver, uint32_t j, double tolerance)
{
    const TokeruVariable *variable = &solver->variables[j];
    return (tolerance - variable->position * variable->reduced_worth) /
           fabs(solver->tableau_row[j]);
}

/* Moves the candidates with the nearest breakpoints to the front, and returns how many. */
static uint32_t gather_nearest(const Solver *solver, uint32_t *candidates, uint32_t count)
{
    double nearest = INFINITY;
    for (uint32_t k = 0; k < count; k++) {
        double reach = breakpoint(solver, candidates[k], WORTH_TOLERANCE);
        nearest = MIN(nearest, reach);
    }
    uint32_t gathered = 0;
    for (uint32_t k = 0; k < count; k++) {
        uint32_t j = candidates[k];
        if (breakpoint(solver, j, 0) <= nearest) {
            candidates[k] = candidates[gathered];
            candidates[gathered++] = j;
        }
    }
    return gathered;
}

/* Passes breakpoints for as long as flipping their variables leaves some excess. The first `flips`
 * candidates are those passed. */
static uint32_t choose_entering(Solver *solver, double amount, uint32_t *flips)
{
    uint32_t count = collect_candidates(solver, amount);
    double left = fabs(amount);
    for (*flips = 0; *flips < count;) {
        uint32_t *group = solver->candidates + *flips;
        uint32_t size = gather_nearest(solver, group, count - *flips), steadiest = group[0];
        if (size == 0)
            break;
        for (uint32_t k = 0; k < size; k++) {
            const TokeruVariable *variable = &solver->variables[group[k]];
            double effect = fabs(solver->tableau_row[group[k]]);
            left -= effect * (variable->upper - variable->lower);
            if (effect > fabs(solver->tableau_row[steadiest]))
                steadiest = group[k];
        }
        if (left <= VALUE_TOLERANCE)
            return steadiest;
        *flips += size;
    }
    return NONE;
}

static void flip_passed(Solver *solver, uint32_t flips)
{
    if (flips == 0)
        return;
    memset(solver->column, 0, solver->size * sizeof *solver->column);
    for (uint32_t k = 0; k < flips; k++) {
        TokeruVariable *variable = &solver->variables[solver->candidates[k]];
        double change = variable->position * (variable->upper - variable->lower);
        add_column(solver, solver->candidates[k], change, solver->column);
        variable->value += change;
        variable->position = -variable->position;
    }
    tokeru_inverse_times_column(solver->inverse, solver->column);
    for (uint32_t i = 0; i < solver->size; i++)
        if (solver->column[i] != 0)
            solver->variables[solver->basic[i]].value -= solver->column[i];
}

static void exchange(Solver *solver, uint32_t place, uint32_t index, double row_length)
{
    TokeruVariable *leaving = &solver->variables[solver->basic[place]];
    TokeruVariable *entering = &solver->variables[index];
    double pivot = solver->tableau_row[index], amount = excess(leaving);
    double price_step = entering->reduced_worth / pivot, value_step = amount / pivot;
    for (uint32_t k = 0; k < solver->touched_count; k++) {
        uint32_t j = solver->touched[k];
        if (solver->tableau_row[j] != 0)
            solver->variables[j].reduced_worth -= price_step * solver->tableau_row[j];
    }

    memset(solver->column, 0, solver->size * sizeof *solver->column);
    add_column(solver, index, 1, solver->column);
    tokeru_inverse_times_column(solver->inverse, solver->column);
    tokeru_inverse_times_column(solver->inverse, solver->row);
    double weight = entering->edge_weight = row_length / (pivot * pivot);
    for (uint32_t i = 0; i < solver->size; i++) {
        double effect = solver->column[i];
        if (effect == 0)
            continue;
        TokeruVariable *variable = &solver->variables[solver->basic[i]];
        variable->value -= value_step * effect;
        double updated =
            variable->edge_weight + effect * (effect * weight - 2 * solver->row[i] / pivot);
        variable->edge_weight = MAX(updated, LEAST_EDGE_WEIGHT);
    }
    entering->value += value_step;
    entering->position = TOKERU_BASIC;
    leaving->position = amount > 0 ? TOKERU_AT_UPPER : TOKERU_AT_LOWER;
    leaving->value = amount > 0 ? leaving->upper : leaving->lower;
    leaving->reduced_worth = -price_step;
    solver->basic[place] = index;
    tokeru_inverse_replace(solver->inverse, place, solver->column);
}

static Step take_step(Solver *solver)
{
    uint32_t place = choose_leaving(solver), flips = 0;
    if (place == NONE)
        return STEP_OPTIMAL;
    double amount = excess(&solver->variables[solver->basic[place]]);
    double row_length = compute_tableau_row(solver, place);
    uint32_t entering = choose_entering(solver, amount, &flips);
    if (entering == NONE) {
        for (uint32_t i = 0; i < solver->size; i++)
            solver->program->rows[i].price = amount > 0 ? -solver->row[i] : solver->row[i];
        return STEP_UNBOUNDED;
    }
    flip_passed(solver, flips);
    exchange(solver, place, entering, row_length);
    return STEP_TAKEN;
}

static TokeruSimplexResult run(Solver *solver, double cutoff)
{
    TokeruProgress *progress = solver->progress;
    double bound = INFINITY;
    Step step = STEP_TAKEN;
    uint64_t most_pivots = (uint64_t)MOST_PIVOTS_PER_ROW * solver->size;
    for (uint64_t pivots = 0; step == STEP_TAKEN && bound >= cutoff && pivots < most_pivots &&
                              !tokeru_progress_should_stop(progress);) {
        if (!invert(solver))
            return (TokeruSimplexResult){bound, !tokeru_progress_should_stop(progress)};
        compute_prices(solver);
        compute_values(solver);
        do
            step = take_step(solver);
        while (step == STEP_TAKEN && ++pivots % PIVOTS_PER_INVERSION != 0 &&
               !tokeru_inverse_is_full(solver->inverse) && !tokeru_progress_should_stop(progress));
        if (step == STEP_UNBOUNDED && tokeru_program_bound(solver->program, false) < 0)
            return (TokeruSimplexResult){-INFINITY};
        compute_prices(solver);
        bound = fmin(bound, tokeru_program_bound(solver->program, true));
    }
    return (TokeruSimplexResult){bound};
}

TokeruSimplexResult tokeru_simplex_solve(TokeruProgram *program, double cutoff, size_t budget,
                                         TokeruProgress *progress)
{
    tokeru_program_index_columns(program);
    uint32_t size = program->row_count, count = program->column_count + size;
    g_autofree uint32_t *basic = g_new(uint32_t, size);
    g_autofree double *vectors = g_new0(double, 2 * size + count);
    g_autofree bool *is_touched = g_new0(bool, count);
    g_autofree uint32_t *touched = g_new(uint32_t, count + 1);
    g_autofree uint32_t *candidates = g_new(uint32_t, count);
    Solver solver = {
        .program = program,
        .variables = program->variables,
        .size = size,
        .basic = basic,
        .row = vectors,
        .column = vectors + size,
        .tableau_row = vectors + 2 * size,
        .is_touched = is_touched,
        .touched = touched,
        .candidates = candidates,
        .budget = budget,
        .progress = progress,
    };
    TokeruSimplexResult result = run(&solver, cutoff);
    g_clear_pointer(&solver.inverse, tokeru_inverse_free);
    return result;
}
