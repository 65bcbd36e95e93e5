/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-mode.h"

/* Tiers, and the names by which EZ2PORT knows songs and charts. */

#define TACTUS_MAX_KEY_LENGTH 15

typedef enum
{
  TACTUS_TIER_NM,
  TACTUS_TIER_HD,
  TACTUS_TIER_SHD,
  TACTUS_TIER_EX,
  TACTUS_N_TIERS
} TactusTier;

typedef struct
{
  const char *name; /* as x_tier spells it */
  const char *file_suffix;
  const char *colour; /* #RRGGBB */
} TactusTierInfo;

extern const TactusTierInfo tactus_tiers[TACTUS_N_TIERS];

/* The tier named exactly so, or -1. @name may be NULL. */
int tactus_tier_find (const char *name);

/* x_tier, else the port's reading. */
TactusTier tactus_song_get_tier (const TactusSong *song, guint chart);

/* What EZ2PORT finds in the names, either of which may be NULL. It looks at mode_hint only if they
 * give no mode. */
const TactusMode *tactus_port_find_mode (const char *chart_name, const char *file_name);
TactusTier tactus_port_find_tier (const char *chart_name, const char *file_name);

/* Andromeda and Catch are only in the arcade game. */
gboolean tactus_port_has_mode (const TactusMode *mode);

/* A song's key is 1 to 15 small ASCII letters and digits. make_key takes those of @title, else
 * gives "song". */
gboolean tactus_port_is_key (const char *key);
char *tactus_port_make_key (const char *title);

/* The song file's, else the one in the charts' file names, else one made from the title. */
char *tactus_song_dup_key (const TactusSong *song);

/* Whether it is a new song whose song file only has the key that its title gave it. */
gboolean tactus_song_key_follows_title (const TactusSong *song);

/* Such as "streetmix1p-demo-hd.bmson". */
char *tactus_port_name_file (const TactusMode *mode, const char *key, TactusTier tier);

/* The key in such a name, or NULL if it is no such name. */
char *tactus_port_dup_file_key (const char *file_name);

/* The name that @chart should have, or NULL if its mode is none of EZ2's. */
char *tactus_song_name_chart_file (const TactusSong *song, guint chart);
