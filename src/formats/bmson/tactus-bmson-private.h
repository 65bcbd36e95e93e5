/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/bmson/tactus-bmson-packer.h"
#include "formats/bmson/tactus-bmson.h"
#include "formats/tactus-file.h"
#include "formats/tactus-json-keeper.h"
#include "formats/tactus-json-writer.h"
#include "formats/tactus-json.h"
#include "formats/tactus-measure-sorter.h"
#include "formats/tactus-memory.h"
#include "model/tactus-pulses.h"

#define TACTUS_BMSON_VERSION "1.0.0"
#define TACTUS_BMSON_LAST_LEGACY_LANE 16

typedef struct
{
  const char *name;
  const char *value_name;
  TactusEventKind kind;
} TactusBmsonEventArray;

enum
{
  TACTUS_BMSON_TEMPI,
  TACTUS_BMSON_STOPS,
  TACTUS_BMSON_SCROLLS,
  TACTUS_BMSON_N_EVENT_ARRAYS
};

extern const TactusBmsonEventArray tactus_bmson_event_arrays[TACTUS_BMSON_N_EVENT_ARRAYS];

typedef struct
{
  const char *hint;
  const char *new_hint;
  guint8 lanes[TACTUS_BMSON_LAST_LEGACY_LANE + 1];
} TactusBmsonNumbering;

typedef struct
{
  TactusChart *chart;
  GPtrArray *problems; /* the kinds reported so far */
  TactusBmsonPacker *packer;
  TactusJsonKeeper *keeper;
  TactusMemoryGauge memory;
  GError *error;

  /* Renumbering, if the chart needs it */
  const TactusBmsonNumbering *numbering;
  guint n_moved[TACTUS_BMSON_LAST_LEGACY_LANE + 2]; /* by old lane; the last is for all higher */

  /* What has been placed, in file order */
  TactusMeasureSorter *sorter;
  guint n_measures;
} TactusBmsonReader;

/* Allows for one more note, sound, field or kept value of @size bytes. Fails once reading has. */
gboolean tactus_bmson_make_room (TactusBmsonReader *self, gsize size);

/* Pulses. The resolution is 0 if @field, which may be NULL, gives none that can be used. */
guint tactus_bmson_get_resolution (const TactusField *field);

/* Remarks. A problem is reported once for each @kind, which is only compared as a pointer. */
typedef enum
{
  TACTUS_BMSON_ROOT,
  TACTUS_BMSON_INFO,
  TACTUS_BMSON_CHANNEL,
  TACTUS_BMSON_NOTE,
  TACTUS_BMSON_EVENT,
} TactusBmsonOwner;

void tactus_bmson_remark (TactusBmsonReader *self, const char *rule, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void tactus_bmson_report (TactusBmsonReader *self, gconstpointer kind, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void tactus_bmson_check_type (TactusBmsonReader *self,
                              TactusBmsonOwner owner,
                              const char *name,
                              JsonNode *node);

/* Older files */
gboolean tactus_bmson_is_v021 (JsonObject *root);
void tactus_bmson_upgrade (JsonObject *root);
void tactus_bmson_begin_renumbering (TactusBmsonReader *self, JsonObject *root);
int tactus_bmson_renumber (TactusBmsonReader *self, int x);
void tactus_bmson_end_renumbering (TactusBmsonReader *self);

/* Notes and events. What is returned could not be placed, and is floating. */
GVariant *tactus_bmson_read_channels (TactusBmsonReader *self, JsonArray *channels);
GVariant *tactus_bmson_read_events (TactusBmsonReader *self,
                                    const TactusBmsonEventArray *kind,
                                    JsonArray *events);
