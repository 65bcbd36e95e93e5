/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

/* Turns the JSON that the model only keeps into the values that TactusField describes. */

/* The result is floating. A NULL @node gives the value that stands for "not there". */
GVariant *tactus_json_to_variant (JsonNode *node);

/* Makes one object after another out of chosen members. Equal objects are mostly shared. */
typedef struct _TactusJsonKeeper TactusJsonKeeper;

TactusJsonKeeper *tactus_json_keeper_new (void);
void tactus_json_keeper_free (TactusJsonKeeper *self);

/* @name and @node, which may be NULL as above, must last until the object ends. */
void tactus_json_keeper_add (TactusJsonKeeper *self, const char *name, JsonNode *node);

/* An a{sv} of the members added since the last call, or NULL if there are none. */
GVariant *tactus_json_keeper_end (TactusJsonKeeper *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TactusJsonKeeper, tactus_json_keeper_free)
