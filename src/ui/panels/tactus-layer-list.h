/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panels/tactus-panel.h"

/* The layers of the selected note, to pick one of them. It is empty unless just one layered note
 * is selected. */
#define TACTUS_TYPE_LAYER_LIST (tactus_layer_list_get_type ())
G_DECLARE_FINAL_TYPE (TactusLayerList, tactus_layer_list, TACTUS, LAYER_LIST, TactusPanel)
