/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/bms/tactus-bms.h"
#include "formats/building/tactus-keys-builder.h"

#define TACTUS_BMS_SPACES " \t"
#define TACTUS_BMS_N_MEASURES 1000
#define TACTUS_BMS_N_IDS (62 * 62)
#define TACTUS_BMS_N_CHANNELS (36 * 36)

/* From the values of a channel's two base-36 digits. */
#define TACTUS_BMS_CHANNEL(group, key) ((group) *36 + (key))

enum
{
  TACTUS_BMS_BACKGROUND = 1,
  TACTUS_BMS_LENGTH = 2,
  TACTUS_BMS_HEX_TEMPO = 3,
  TACTUS_BMS_BASE_PICTURE = 4,
  TACTUS_BMS_POOR_PICTURE = 6,
  TACTUS_BMS_LAYER_PICTURE = 7,
  TACTUS_BMS_TEMPO = 8,
  TACTUS_BMS_STOP = 9,
};

/* The first digit of player 1's channels; player 2's is the next. */
enum
{
  TACTUS_BMS_VISIBLE = 1,
  TACTUS_BMS_INVISIBLE = 3,
  TACTUS_BMS_LONG = 5,
  TACTUS_BMS_MINES = 13,
};

/* The headers that take an id. */
typedef enum
{
  TACTUS_BMS_SOUNDS,
  TACTUS_BMS_PICTURES,
  TACTUS_BMS_TEMPI,
  TACTUS_BMS_STOPS,
  TACTUS_BMS_N_TABLES
} TactusBmsTable;

/* What an import counts, to remark on. */
typedef enum
{
  TACTUS_BMS_BAD_LINE,
  TACTUS_BMS_BAD_FLOW,
  TACTUS_BMS_BAD_SLOT,
  TACTUS_BMS_BAD_LENGTH,
  TACTUS_BMS_BAD_TEMPO,
  TACTUS_BMS_BAD_STOP,
  TACTUS_BMS_REPLACED,
  TACTUS_BMS_MINE,
  TACTUS_BMS_INVISIBLE_DROPPED,
  TACTUS_BMS_INVISIBLE_KEPT,
  TACTUS_BMS_SCROLL,
  TACTUS_BMS_OTHER_CHANNEL,
  TACTUS_BMS_NO_LANE,
  TACTUS_BMS_UNPAIRED_START,
  TACTUS_BMS_UNPAIRED_END,
  TACTUS_BMS_RELEASE_SOUND,
  TACTUS_BMS_UNDEFINED_SOUND,
  TACTUS_BMS_N_TALLIES
} TactusBmsTally;

typedef struct
{
  guint count;
  guint first_line;
} TactusBmsCount;

/* One filled slot of a channel. */
typedef struct
{
  double beat;
  guint32 line;
  guint32 slot;
  guint32 n_slots;
  guint16 measure;
  guint16 id;
} TactusBmsObject;

/* The lines of a file that its random choices leave. Its strings are within text. */
typedef struct
{
  char *text;
  guint base;
  GHashTable *headers; /* by name in upper case */
  const char *tables[TACTUS_BMS_N_TABLES][TACTUS_BMS_N_IDS];
  guint8 ends_hold[TACTUS_BMS_N_IDS];    /* named by #LNOBJ */
  double lengths[TACTUS_BMS_N_MEASURES]; /* in beats */
  double starts[TACTUS_BMS_N_MEASURES];
  guint n_measures;
  gsize n_objects;
  GArray *channels[TACTUS_BMS_N_CHANNELS]; /* TactusBmsObject in time order, or NULL */
  GArray *random;                          /* TactusRandomChoice */
  TactusBmsCount tallies[TACTUS_BMS_N_TALLIES];
} TactusBmsFile;

/* Takes over @text. */
TactusBmsFile *tactus_bms_file_parse (char *text, const TactusReadOptions *options, GError **error);
void tactus_bms_file_free (TactusBmsFile *self);

/* NULL if the header is missing or empty. */
const char *tactus_bms_file_get_header (const TactusBmsFile *self, const char *name);
double
tactus_bms_file_get_beat (const TactusBmsFile *self, guint measure, guint slot, guint n_slots);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusBmsFile, tactus_bms_file_free)

/* Remarks */
void tactus_bms_count (TactusBmsFile *file, TactusBmsTally tally, guint line);
void tactus_bms_remark_on_file (const TactusBmsFile *file, TactusKeysBuilder *builder);

/* #RANDOM and #SWITCH blocks */
typedef struct
{
  TactusBmsFile *file;
  const TactusReadOptions *options;
  GArray *blocks; /* the open ones, the innermost last */
} TactusBmsFlow;

void
tactus_bms_flow_init (TactusBmsFlow *self, TactusBmsFile *file, const TactusReadOptions *options);
void tactus_bms_flow_clear (TactusBmsFlow *self);

/* Whether @command, the text after a line's #, was one of the flow's own. */
gboolean tactus_bms_flow_follow (TactusBmsFlow *self, const char *command, guint line);
gboolean tactus_bms_flow_is_reading (const TactusBmsFlow *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TactusBmsFlow, tactus_bms_flow_clear)

/* Sounds and notes. @options has a lane map other than the automatic one. */
void tactus_bms_add_notes (TactusBmsFile *file,
                           TactusKeysBuilder *builder,
                           const TactusReadOptions *options,
                           TactusReadChoices *choices);

/* Headers. Each that is used is taken out of the file's. */
TactusTier tactus_bms_find_tier (const TactusBmsFile *file, const char *file_name);
void tactus_bms_move_headers (TactusBmsFile *file, TactusKeysBuilder *builder);
