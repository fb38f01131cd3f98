/* Column names in the words of a paper: val_acc is "Validation accuracy". */
#pragma once

#include "scene/text/label.h"

typedef struct {
    const char *written, *shown; /* "acc" and "accuracy" */
} Term;

typedef ARRAY(Term) Terms;

Terms terms_of(Run *run, const char *name);

/* Without a "mean" at either end, unless that is all. */
Terms terms_without_mean(Terms terms);

bool terms_have(const Terms *terms, const char *shown);

/* As a column would be named: "val_acc". */
const char *terms_written(Run *run, const Terms *terms);

/* In sentence case. */
Label terms_label(Run *run, const Terms *terms);

/* Undoes that, for a label that follows other words: "Maximum accuracy". */
Label label_in_sentence(Run *run, Label label);
