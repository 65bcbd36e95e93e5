/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The pause that each #NEXTSONG of a Dan course makes. */
#define TACTUS_DAN_INTERMISSION_SECONDS 6.2
