/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <pango/pangocairo.h>

#include "export/sheet/tactus-sheet.h"
#include "model/tactus-note-iter.h"
#include "play/tactus-note-art.h"

#define TACTUS_SHEET_EPSILON 1e-4
#define TACTUS_SHEET_TEXT_COLOR 0x241f31
#define TACTUS_SHEET_DIM_COLOR 0x6b6874
#define TACTUS_SHEET_LABEL_SIZE 10
#define TACTUS_SHEET_HEADING_HEIGHT 100

/* In the order that they are painted. */
typedef enum
{
  TACTUS_ITEM_GOGO,
  TACTUS_ITEM_BEAT,
  TACTUS_ITEM_BAR,
  TACTUS_ITEM_LABEL,
  TACTUS_ITEM_NOTE,
} TactusSheetItemKind;

/* The part of something that lies on one line. Places count from the line's start. */
typedef struct
{
  TactusSheetItemKind kind;
  double start;
  double end;
  gboolean starts_here;
  gboolean ends_here;

  TactusNote note; /* its extra is borrowed */
  TactusEnding ending;

  char *text; /* a label's, which stands at end and points to start */
  guint32 color;
  gboolean is_change; /* of tempo and the like, which stand apart from the measure numbers */
} TactusSheetItem;

typedef struct
{
  double start; /* on the whole chart's length */
  double end;
  gboolean is_branched;
  GArray *items[TACTUS_N_PATHS]; /* a line that shows one path has it first */
} TactusSheetLine;

typedef struct
{
  cairo_t *cr;
  PangoLayout *layout;
  cairo_surface_t *heads[G_N_ELEMENTS (tactus_note_kinds)];
} TactusPen;

/* What differs between rows and columns. */
typedef struct TactusSheetStyle
{
  gboolean is_vertical;
  double beat_length;
  double padding; /* at each end of a line */
  double (*measure_label) (const char *text);
  double (*get_breadth) (const TactusSheet *sheet, const TactusSheetLine *line);

  /* The origin is the top left corner of the line's box, which takes in the padding. */
  void (*paint) (TactusPen *pen, const TactusSheet *sheet, const TactusSheetLine *line);
} TactusSheetStyle;

extern const TactusSheetStyle tactus_sheet_rows;
extern const TactusSheetStyle tactus_sheet_columns;

typedef struct
{
  double start;
  double length;
  double n_beats;
} TactusSheetMeasure;

static inline TactusSheetLine *
tactus_sheet_get_line (const TactusSheet *self, guint index)
{
  return &g_array_index (self->lines, TactusSheetLine, index);
}

void tactus_sheet_tally (TactusSheetTally *tally, TactusPosition position);

/* Whether the three paths stand one under another where the chart branches. */
gboolean tactus_sheet_shows_all_paths (const TactusSheet *self);

/* The path that stands for the chart: the hardest that is shown. */
TactusPath tactus_sheet_get_main_path (const TactusSheet *self);

/* Whether the sheet has a place for @note. */
gboolean tactus_sheet_shows_note (const TactusSheet *self, const TactusNote *note);

/* Puts the items of @path on the lines. @measures has a TactusSheetMeasure for each index. */
void tactus_sheet_fill (TactusSheet *self, const GArray *measures, TactusPath path);

/* With at most three decimals. */
char *tactus_sheet_format_number (double value);

typedef struct
{
  double size;
  guint32 color;
  gboolean is_bold;
  double anchor;    /* the part of its width that lies left of x */
  double max_width; /* 0 for any */
} TactusPenFont;

void tactus_pen_init (TactusPen *self, cairo_surface_t *surface);
void tactus_pen_clear (TactusPen *self);
void tactus_pen_fill (TactusPen *self,
                      guint32 color,
                      double opacity,
                      double x,
                      double y,
                      double width,
                      double height);

/* One line of plain text, with its capitals centred on @y. Returns its width. */
double tactus_pen_write (TactusPen *self, const char *text, double x, double y, TactusPenFont font);

void tactus_sheet_paint_heading (TactusPen *pen, const TactusSheet *sheet, double width);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TactusPen, tactus_pen_clear)
