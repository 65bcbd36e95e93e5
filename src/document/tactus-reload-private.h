/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "document/tactus-document-private.h"
#include "document/tactus-reload.h"

/* A file that has changed, appeared or gone. */
typedef struct
{
  char *path;
  TactusSong *song; /* of that file alone; NULL if it is gone or unreadable */
  GError *error;
} TactusFileChange;

struct TactusReload
{
  TactusDocument *document; /* the worker leaves it alone */
  TactusFamily family;
  char *folder;
  char *encoding;
  GHashTable *before; /* the document's versions, or NULL */
  GHashTable *own;    /* the set of its charts' paths */
  char *song_file;    /* its path, if the document has one that could be read */

  GHashTable *now;
  GHashTable *folders;
  GArray *changes; /* TactusFileChange, by path */
  TactusReloadState state;
};

gboolean tactus_reload_is_current (const TactusReload *self);
