/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Keeps a scrolled panel still while one of its popovers is open. GTK 4.8 would scroll it to follow
 * the focus in the popover, which then moves too. */
void tactus_popovers_init (void);
