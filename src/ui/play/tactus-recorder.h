/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panels/tactus-panel.h"

/* Records takes in the editor's own view. It gives the window the actions for that, and is empty
 * except while there is a take, when it holds a TactusTakeBar. */
#define TACTUS_TYPE_RECORDER (tactus_recorder_get_type ())
G_DECLARE_FINAL_TYPE (TactusRecorder, tactus_recorder, TACTUS, RECORDER, TactusPanel)
