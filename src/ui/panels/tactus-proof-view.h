/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panels/tactus-panel.h"

/* Shows a TactusProof of the chart. Dragging it sideways shifts the audio. */
#define TACTUS_TYPE_PROOF_VIEW (tactus_proof_view_get_type ())
G_DECLARE_FINAL_TYPE (TactusProofView, tactus_proof_view, TACTUS, PROOF_VIEW, TactusPanel)
