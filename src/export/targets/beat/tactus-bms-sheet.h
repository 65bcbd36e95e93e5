/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The tables and the channel lines of a BMS file that is being written. */

/* Channels are numbered as they are spelled, read as hexadecimal. */
enum
{
  TACTUS_SHEET_BACKGROUND = 0x01,
  TACTUS_SHEET_PLAIN_TEMPO = 0x03,
  TACTUS_SHEET_TEMPO = 0x08,
  TACTUS_SHEET_STOP = 0x09,
  TACTUS_SHEET_HOLD_OFFSET = 0x40,
};

typedef enum
{
  TACTUS_SHEET_SOUNDS,
  TACTUS_SHEET_PICTURES,
  TACTUS_SHEET_TEMPI,
  TACTUS_SHEET_STOPS,
  TACTUS_N_SHEET_TABLES
} TactusSheetTable;

typedef struct
{
  gint64 pulse;
  guint channel;
  guint id;

  /*< private >*/
  guint measure;
  guint layer;
} TactusBmsEntry;

typedef struct
{
  GArray *entries; /* TactusBmsEntry */
  GArray *starts;  /* the pulses of the first measures, from 0; those after them have four beats */
  gint64 resolution;

  /*< private >*/
  GPtrArray *values[TACTUS_N_SHEET_TABLES];
  GHashTable *ids[TACTUS_N_SHEET_TABLES];
} TactusBmsSheet;

TactusBmsSheet *tactus_bms_sheet_new (guint resolution);
void tactus_bms_sheet_free (TactusBmsSheet *self);

/* The id of @value, from 1. An empty value gets an id that the file does not define. */
guint tactus_bms_sheet_define (TactusBmsSheet *self, TactusSheetTable table, const char *value);
void tactus_bms_sheet_add (TactusBmsSheet *self, gint64 pulse, guint channel, guint id);

/* Writes after the headers in @text. Fails where BMS has too few ids or measures. */
gboolean tactus_bms_sheet_write (TactusBmsSheet *self, GString *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusBmsSheet, tactus_bms_sheet_free)
