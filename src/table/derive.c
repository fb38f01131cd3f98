/* New columns from arithmetic on old ones. */
#include "table/steps.h"

#include "base/wording.h"

/* The values of one step's column: in all rows, or for a column of lists in one row's list. */
typedef struct {
    const Column *column;
    bool holds_lists;
    const double *values;
    Numbers items;
} Operand;

typedef struct {
    Run *run;
    const Table *table;
    const Expression *expression;
    Operand *operands; /* for each step */
    double *stack;
} Evaluator;

static double evaluate(const Evaluator *evaluator, size_t row, size_t item) {
    double *stack = evaluator->stack;
    size_t depth = 0;
    for (size_t i = 0; i < evaluator->expression->steps.count; i++) {
        const Step *step = &evaluator->expression->steps.items[i];
        const Operand *operand = &evaluator->operands[i];
        double value = step->number;
        if (step->kind == STEP_BINARY) {
            depth -= 2;
            value = step->binary(stack[depth], stack[depth + 1]);
        } else if (step->kind == STEP_COMPARISON) {
            depth -= 2;
            value = comparison_holds(stack[depth], step->comparison, stack[depth + 1]);
        } else if (step->kind == STEP_UNARY) {
            value = step->unary(stack[--depth]);
        } else if (step->kind == STEP_COLUMN) {
            value = operand->holds_lists ? operand->items.items[item] : operand->values[row];
        }
        /* fmin, fmax and pow would turn a missing operand back into a number. */
        if (isnan(value))
            return NAN;
        stack[depth++] = value;
    }
    return stack[0];
}

/* Reads the row's lists, and returns one of them; NULL if any is missing. */
static const Operand *read_lists(const Evaluator *evaluator, size_t row) {
    Run *run = evaluator->run;
    const Operand *first = NULL;
    for (size_t i = 0; i < evaluator->expression->steps.count; i++) {
        Operand *operand = &evaluator->operands[i];
        if (!operand->holds_lists)
            continue;
        const char *text = column_text(run, operand->column, row);
        if (cell_is_remark(text) && column_cell(operand->column, row).kind != CELL_NUMBER)
            return NULL;
        operand->items.count = 0;
        if (!cell_parse_list(run, slice_of(text), &operand->items))
            table_refuse_list(run, evaluator->table, operand->column, row);
        first = first ? first : operand;
        if (operand->items.count != first->items.count)
            fail_data(run, table_place(run, evaluator->table, row), NULL,
                      "--derive: %s has %s, but %s has %zu", quoted(run, operand->column->name),
                      counted(run, operand->items.count, "value"), quoted(run, first->column->name),
                      first->items.count);
    }
    return first;
}

/* A list for each row, with a result for each item. */
static void derive_lists(const Evaluator *evaluator, Column *derived) {
    Run *run = evaluator->run;
    Buffer list = {0};
    for (size_t row = 0; row < evaluator->table->rows; row++) {
        const Operand *model = read_lists(evaluator, row);
        buffer_truncate(&list, 0);
        buffer_add_text(run, &list, model ? "[" : "");
        for (size_t item = 0; model && item < model->items.count; item++) {
            const double value = evaluate(evaluator, row, item);
            buffer_add_text(run, &list, item ? ", " : "");
            buffer_add_text(run, &list, isnan(value) ? "null" : number_format(value).text);
        }
        buffer_add_text(run, &list, model ? "]" : "");
        column_add_text(run, derived, buffer_slice(&list), DECIMAL_POINT);
    }
}

void derive_column(Run *run, Table *table, const Expression *expression) {
    const size_t steps = expression->steps.count;
    const Evaluator evaluator = {run, table, expression, NEW_ARRAY(run, Operand, steps),
                                 NEW_ARRAY(run, double, steps)};
    bool has_lists = false;
    for (size_t i = 0; i < steps; i++) {
        if (expression->steps.items[i].kind != STEP_COLUMN)
            continue;
        Operand *operand = &evaluator.operands[i];
        operand->column = table_consume(run, table, expression->steps.items[i].column);
        operand->holds_lists = column_has_lists(operand->column);
        has_lists |= operand->holds_lists;
        operand->values = operand->holds_lists ? NULL : table_values(run, table, operand->column);
    }
    Column *derived = column_create(run, expression->name);
    derived->derived = true;
    if (has_lists)
        derive_lists(&evaluator, derived);
    for (size_t row = 0; !has_lists && row < table->rows; row++)
        column_add_number(run, derived, evaluate(&evaluator, row, 0));
    table_put(run, table, derived);
}
