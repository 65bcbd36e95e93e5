/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/canvas/tactus-band.h"

/* Keeps a preview's scene in step with the editor. It builds on a worker, and only when asked, so a
 * preview that is not painted costs nothing. */
typedef struct
{
  gpointer (*build) (const TactusTimeMap *map, TactusPath path);
  GDestroyNotify destroy;

  /*< private >*/
  gpointer scene;
  TactusTimeMap *map; /* of the scene, or of the one being built */
  TactusPath path;
  GtkWidget *widget;
  GCancellable *building;
} TactusSceneSource;

/* The latest scene, or NULL at first. If it is out of date, @band is painted again once the next
 * is ready. */
gconstpointer tactus_scene_source_get (TactusSceneSource *self, TactusBand *band);
void tactus_scene_source_clear (TactusSceneSource *self);
