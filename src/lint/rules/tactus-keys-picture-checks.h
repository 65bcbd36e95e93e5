/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "lint/tactus-check.h"

/* Of the rules for a keys song's files, those for its pictures and movies. */
void tactus_check_missing_picture (TactusCheck *check);
void tactus_check_missing_art (TactusCheck *check);
void tactus_check_missing_bga (TactusCheck *check);
void tactus_check_bga_movie (TactusCheck *check);
void tactus_check_disc (TactusCheck *check);
