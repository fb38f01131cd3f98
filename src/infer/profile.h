/* What each column holds, in a few numbers. Guessing reads these rather than the cells. */
#ifndef INFER_PROFILE_H
#define INFER_PROFILE_H

#include "table/names.h"
#include "table/table.h"

typedef enum {
    USE_OPEN, /* no rule has claimed it yet */
    USE_X,
    USE_Y,
    USE_GROUP,  /* the command names it as a series, a panel or a file's name */
    USE_POOLED, /* named by --pool */
    USE_CONDITION,
    USE_REPLICATE,
    USE_FREE_TEXT,
    USE_SPREAD,
    USE_REDUNDANT, /* it says nothing that other columns do not */
    USE_CONSTANT,
    USE_CONSUMED,
} Use;

typedef struct {
    const Column *column;
    NameKind name;
    Use use;
    size_t numbers, texts, missing; /* cells */
    size_t distinct, singletons;    /* spellings; a plain column counts as all distinct */
    size_t labels;                  /* spellings that are text */
    double least, most;
    bool numeric; /* mostly: stray text in a column of values is an error, not a category */
    bool whole, constant, holds_lists, holds_sentences;
} Profile;

typedef ARRAY(Profile) Profiles;

Profiles profiles_of(Run *run, const Table *table);

/* NULL for NULL. */
Profile *profile_for(const Profiles *profiles, const Column *column);

ColumnList profiles_in_use(Run *run, const Profiles *profiles, Use use);

/* Whether rows that agree in `cause` always agree in `effect`. */
bool profile_determines(Run *run, const Profile *cause, const Profile *effect);

#endif
