/* dwarf.h - the numbers that we use from the DWARF 5 standard and the LSB's .eh_frame. */
#ifndef ISAGEN_DEBUG_DWARF_H
#define ISAGEN_DEBUG_DWARF_H

enum { DWARF_ADDRESS_SIZE = 4, DWARF_OFFSET_SIZE = 4 };

enum dwarf_line_opcode {
    DW_LNS_extended = 0,
    DW_LNS_copy = 1,
    DW_LNS_advance_pc = 2,
    DW_LNS_advance_line = 3,
    DW_LNS_set_file = 4,
    DW_LNS_set_column = 5,
    DW_LNS_negate_stmt = 6,
    DW_LNS_set_basic_block = 7,
    DW_LNS_const_add_pc = 8,
    DW_LNS_fixed_advance_pc = 9,
    DW_LNS_set_prologue_end = 10,
    DW_LNS_set_epilogue_begin = 11,
    DW_LNS_set_isa = 12,
};

enum { DW_LNE_end_sequence = 1, DW_LNE_set_address = 2, DW_LNE_set_discriminator = 4 };
enum { DW_LNCT_path = 1, DW_LNCT_directory_index = 2, DW_LNCT_MD5 = 5 };
enum { DW_RLE_end_of_list = 0, DW_RLE_start_length = 7 };
enum { DW_UT_compile = 1 };
enum { DW_LANG_Mips_Assembler = 0x8001 };
enum { DW_OP_addr = 0x03, DW_OP_GNU_encoded_addr = 0xf1 };

enum dwarf_tag {
    DW_TAG_compile_unit = 0x11,
    DW_TAG_subprogram = 0x2e,
    DW_TAG_unspecified_type = 0x3b,
};

enum dwarf_attribute {
    DW_AT_name = 0x03,
    DW_AT_stmt_list = 0x10,
    DW_AT_low_pc = 0x11,
    DW_AT_high_pc = 0x12,
    DW_AT_language = 0x13,
    DW_AT_comp_dir = 0x1b,
    DW_AT_producer = 0x25,
    DW_AT_external = 0x3f,
    DW_AT_type = 0x49,
    DW_AT_ranges = 0x55,
};

enum dwarf_form {
    DW_FORM_addr = 0x01,
    DW_FORM_data2 = 0x05,
    DW_FORM_data4 = 0x06,
    DW_FORM_flag = 0x0c,
    DW_FORM_strp = 0x0e,
    DW_FORM_udata = 0x0f,
    DW_FORM_ref_udata = 0x15,
    DW_FORM_sec_offset = 0x17,
    DW_FORM_flag_present = 0x19,
    DW_FORM_data16 = 0x1e,
    DW_FORM_line_strp = 0x1f,
};

enum dwarf_frame_opcode {
    DW_CFA_nop = 0x00,
    DW_CFA_advance_loc1 = 0x02,
    DW_CFA_advance_loc2 = 0x03,
    DW_CFA_advance_loc4 = 0x04,
    DW_CFA_offset_extended = 0x05,
    DW_CFA_restore_extended = 0x06,
    DW_CFA_undefined = 0x07,
    DW_CFA_same_value = 0x08,
    DW_CFA_register = 0x09,
    DW_CFA_remember_state = 0x0a,
    DW_CFA_restore_state = 0x0b,
    DW_CFA_def_cfa = 0x0c,
    DW_CFA_def_cfa_register = 0x0d,
    DW_CFA_def_cfa_offset = 0x0e,
    DW_CFA_offset_extended_sf = 0x11,
    DW_CFA_def_cfa_sf = 0x12,
    DW_CFA_def_cfa_offset_sf = 0x13,
    DW_CFA_val_offset = 0x14,
    DW_CFA_val_offset_sf = 0x15,
    DW_CFA_val_expression = 0x16,
    DW_CFA_GNU_window_save = 0x2d,
    DW_CFA_advance_loc = 0x40, /* these three hold an operand in their low six bits */
    DW_CFA_offset = 0x80,
    DW_CFA_restore = 0xc0,
};

enum { DWARF_CFA_INLINE_MAX = 0x3f };

enum dwarf_pointer_encoding {
    DW_EH_PE_absptr = 0x00,
    DW_EH_PE_udata2 = 0x02,
    DW_EH_PE_udata4 = 0x03,
    DW_EH_PE_udata8 = 0x04,
    DW_EH_PE_sdata4 = 0x0b,
    DW_EH_PE_pcrel = 0x10,
    DW_EH_PE_omit = 0xff,
    DWARF_EH_WIDTH_BITS = 0x07,
    DWARF_EH_BASE_BITS = 0x70,
};

#endif
