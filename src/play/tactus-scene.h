/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/tactus-time-map.h"

/* A taiko path as a simulator scrolls it. Distances are in lanes: at #SCROLL 1 a note crosses one
 * in four beats. x grows to the right of the judge mark's home, and y upwards. */
typedef struct _TactusScene TactusScene;

#define TACTUS_SCENE_BAR_LINE 0

/* How far from the judge mark things are still reported. */
#define TACTUS_SCENE_REACH 3

typedef struct
{
  guint8 kind; /* a note's, or TACTUS_SCENE_BAR_LINE */
  int count;
  double x;
  double y;
  double end_x; /* a long note's; else x again */
} TactusSceneItem;

typedef struct
{
  double judge_x;
  gboolean gogo;
  guint combo;
  double since_hit;  /* seconds, or INFINITY */
  const char *lyric; /* owned by the scene; may be NULL */
} TactusSceneMoment;

/* It never changes, and any thread may make one. */
TactusScene *tactus_scene_new (const TactusTimeMap *map, TactusPath path);
void tactus_scene_free (TactusScene *self);

/* What a player who hits everything sees at @time. Appends at most @limit TactusSceneItem to
 * @items, in chart order. */
TactusSceneMoment
tactus_scene_show (const TactusScene *self, double time, GArray *items, guint limit);

/* Says whether to show @item, and may change it. @index counts the notes of the path. */
typedef gboolean (*TactusSceneChooser) (guint measure,
                                        guint index,
                                        TactusSceneItem *item,
                                        gpointer data);

/* The same, but no note is gone unless @chooser says so. */
TactusSceneMoment tactus_scene_show_chosen (const TactusScene *self,
                                            double time,
                                            GArray *items,
                                            guint limit,
                                            TactusSceneChooser chooser,
                                            gpointer data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusScene, tactus_scene_free)
