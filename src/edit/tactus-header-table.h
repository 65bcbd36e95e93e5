/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-song.h"

/* Stands for #HBSCROLL and its kin above #START. No real header has a space in its name. */
#define TACTUS_HEADER_SCROLL_MODE "SCROLL MODE"

typedef enum
{
  TACTUS_HEADER_TEXT, /* its choices, if any, are suggestions */
  TACTUS_HEADER_SUBTITLE,
  TACTUS_HEADER_AUDIO,
  TACTUS_HEADER_FILE,
  TACTUS_HEADER_PICTURE,
  TACTUS_HEADER_NUMBER,
  TACTUS_HEADER_TEMPO,
  TACTUS_HEADER_DEMO_START,
  TACTUS_HEADER_PREVIEW_START,
  TACTUS_HEADER_VOLUME,
  TACTUS_HEADER_STARS,
  TACTUS_HEADER_COUNT,
  TACTUS_HEADER_COUNTS,
  TACTUS_HEADER_SCORE_INIT,
  TACTUS_HEADER_SCORE_DIFF,
  TACTUS_HEADER_CHOICE,
  TACTUS_HEADER_SWITCH,
  TACTUS_HEADER_EXAM,
  TACTUS_N_HEADER_TYPES
} TactusHeaderType;

typedef struct
{
  const char *value;
  const char *title;      /* untranslated */
  const char *aliases[2]; /* other spellings that files use */
} TactusHeaderChoice;

/* A TJA header or a member of a bmson's info, as an author meets it. Its members are in the order
 * that reads best in a table. */
typedef struct /* NOLINT(clang-analyzer-optin.performance.Padding) */
{
  const char *name;
  const char *title; /* untranslated */
  TactusHeaderType type;
  double least;
  double most;
  const TactusHeaderChoice *choices; /* ends in one without a value */
  const char *usual;                 /* what games assume without it, or NULL */
  const char *hint;                  /* untranslated, or NULL */
} TactusHeader;

typedef enum
{
  TACTUS_PAGE_SONG,
  TACTUS_PAGE_CHART,
} TactusHeaderPage;

typedef enum
{
  TACTUS_GROUP_FIXED,
  TACTUS_GROUP_TRANSLATIONS, /* the song's TITLExx and SUBTITLExx */
  TACTUS_GROUP_UNKNOWN,      /* its headers that no other group has */
} TactusHeaderGroupKind;

typedef struct
{
  TactusFamily family;
  TactusHeaderPage page;
  const char *title;           /* untranslated; NULL for the page's common headers */
  const TactusHeader *headers; /* ends in one without a name; NULL unless the group is fixed */
  TactusHeaderGroupKind kind;
} TactusHeaderGroup;

extern const TactusHeaderGroup tactus_header_groups[];
extern const guint tactus_n_header_groups;

extern const TactusHeaderChoice tactus_exam_types[];
extern const TactusHeaderChoice tactus_exam_ranges[];

/* Ignores letter case. A translated title is described as TITLE or SUBTITLE is, so the result's
 * name may be shorter than @name. NULL for an unknown header. */
const TactusHeader *tactus_header_find (TactusFamily family, const char *name);

/* The index of the choice that @value spells, or -1. */
int tactus_header_find_choice (const TactusHeaderChoice *choices, const char *value);

/* The most stars that the arcade gives a course. Files may have more. */
guint tactus_course_get_max_stars (TactusCourse course);
