/* New columns from arithmetic on old ones. */
#include "prepare/prepare.h"

static double evaluate(const Expression *expression, const double *const *operands, size_t row,
                       double *stack) {
    size_t depth = 0;
    for (size_t i = 0; i < expression->steps.count; i++) {
        const Step *step = &expression->steps.items[i];
        double value;
        if (step->kind == STEP_BINARY) {
            depth -= 2;
            value = step->binary(stack[depth], stack[depth + 1]);
        } else if (step->kind == STEP_UNARY) {
            value = step->unary(stack[--depth]);
        } else {
            value = operands[i] ? operands[i][row] : step->number;
        }
        /* fmin, fmax and pow would turn a missing operand back into a number. */
        if (!isfinite(value))
            return NAN;
        stack[depth++] = value;
    }
    return stack[0];
}

void derive_column(Run *run, Table *table, const Expression *expression) {
    const size_t steps = expression->steps.count;
    const double **operands = NEW_ARRAY(run, const double *, steps);
    for (size_t i = 0; i < steps; i++) {
        if (expression->steps.items[i].kind != STEP_COLUMN)
            continue;
        const Column *column = table_require(run, table, expression->steps.items[i].column);
        operands[i] = table_numbers(run, table, column);
        table_exact(table, column->name)->consumed = true;
    }
    double *stack = NEW_ARRAY(run, double, steps);
    Column *derived = column_create(run, expression->name);
    derived->derived = true;
    for (size_t row = 0; row < table->rows; row++)
        column_add_number(run, derived, evaluate(expression, operands, row, stack));
    table_put(run, table, derived);
}
