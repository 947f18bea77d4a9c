#include "solvers/shiritori/program.h"

#include <float.h>
#include <math.h>

/* The simplex method's vectors and lists, the ordering of its inverse, and spare capacity. */
#define WORKING_BYTES_PER_VARIABLE 48
#define WORKING_BYTES_PER_ROW 224

size_t tokeru_program_bytes(size_t columns, size_t rows, size_t terms)
{
    /* Each term is held by row and again by column. */
    return (columns + rows) * (sizeof(TokeruVariable) + WORKING_BYTES_PER_VARIABLE) +
           rows * (sizeof(TokeruConstraint) + WORKING_BYTES_PER_ROW) +
           2 * terms * sizeof(TokeruTerm);
}

TokeruProgram *tokeru_program_new(uint32_t column_count)
{
    TokeruProgram *program = g_new0(TokeruProgram, 1);
    program->column_count = column_count;
    program->variables = g_new0(TokeruVariable, column_count);
    return program;
}

static void forget_columns(TokeruProgram *program)
{
    g_clear_pointer(&program->column_terms, g_free);
    g_clear_pointer(&program->first_term, g_free);
}

void tokeru_program_free(TokeruProgram *program)
{
    forget_columns(program);
    for (uint32_t i = 0; i < program->row_count; i++)
        g_free(program->rows[i].terms);
    g_free(program->rows);
    g_free(program->variables);
    g_free(program);
}

void tokeru_program_add_row(TokeruProgram *program, TokeruSparse terms, double target,
                            double largest_slack)
{
    if (program->row_count == program->row_capacity) {
        program->row_capacity = 2 * program->row_capacity + 1;
        program->rows = g_renew(TokeruConstraint, program->rows, program->row_capacity);
        program->variables = g_renew(TokeruVariable, program->variables,
                                     program->column_count + program->row_capacity);
    }
    program->variables[program->column_count + program->row_count] =
        (TokeruVariable){.upper = largest_slack, .edge_weight = 1, .position = TOKERU_BASIC};
    program->rows[program->row_count++] = (TokeruConstraint){
        g_memdup2(terms.terms, terms.count * sizeof *terms.terms), terms.count, target};
    program->term_count += terms.count;
    forget_columns(program);
}

void tokeru_program_drop_loose_rows(TokeruProgram *program, uint32_t first)
{
    TokeruVariable *slacks = program->variables + program->column_count;
    uint32_t kept = first;
    for (uint32_t i = first; i < program->row_count; i++) {
        if (slacks[i].position == TOKERU_BASIC) {
            program->term_count -= program->rows[i].count;
            g_free(program->rows[i].terms);
        } else {
            slacks[kept] = slacks[i];
            program->rows[kept++] = program->rows[i];
        }
    }
    program->row_count = kept;
    forget_columns(program);
}

void tokeru_program_index_columns(TokeruProgram *program)
{
    if (program->first_term)
        return;
    uint32_t count = program->column_count + program->row_count;
    uint32_t *first = program->first_term = g_new0(uint32_t, count + 1);
    TokeruTerm *terms = program->column_terms =
        g_new(TokeruTerm, program->term_count + program->row_count);
    for (uint32_t i = 0; i < program->row_count; i++) {
        first[program->column_count + i] = 1;
        for (uint32_t k = 0; k < program->rows[i].count; k++)
            first[program->rows[i].terms[k].index]++;
    }
    for (uint32_t j = 0; j < count; j++)
        first[j + 1] += first[j];
    for (uint32_t i = program->row_count; i-- > 0;) {
        const TokeruConstraint *row = &program->rows[i];
        terms[--first[program->column_count + i]] = (TokeruTerm){i, 1};
        for (uint32_t k = 0; k < row->count; k++)
            terms[--first[row->terms[k].index]] = (TokeruTerm){i, row->terms[k].value};
    }
}

double tokeru_program_bound(const TokeruProgram *program, bool with_worth)
{
    double bound = 0, error = 0; /* the error is a running estimate, in units of DBL_EPSILON */
    for (uint32_t i = 0; i < program->row_count; i++) {
        double part = program->rows[i].price * program->rows[i].target;
        bound += part;
        error += fabs(part) + fabs(bound);
    }
    for (uint32_t j = 0; j < program->column_count + program->row_count; j++) {
        const TokeruVariable *variable = &program->variables[j];
        TokeruSparse column = tokeru_program_column(program, j);
        double profit = with_worth ? variable->worth : 0, size = fabs(profit);
        for (uint32_t k = 0; k < column.count; k++) {
            double cost = program->rows[column.terms[k].index].price * column.terms[k].value;
            profit -= cost;
            size += fabs(cost);
        }
        bound += profit * (profit > 0 ? variable->upper : variable->lower);
        error += size * (column.count + 2) * variable->upper + fabs(bound);
    }
    return bound + error * DBL_EPSILON;
}
