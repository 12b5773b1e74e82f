import { Body, Controller, Get, HttpCode, Post } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Roles } from '../http';
import type { Entry } from './entry';
import { Gallery } from './gallery';
import { GalleryDto, MixDto, MixRequestDto } from './gallery.dto';
import type { Mix } from './mix';

@ApiTags('variants')
@Controller('v1/gallery')
export class GalleryController {
  constructor(private readonly gallery: Gallery) {}

  @Get()
  @Roles('admin')
  @ApiOperation({ summary: 'List the rules and cards that a draft can start from' })
  @ApiOkResponse({ type: GalleryDto })
  async getGallery(): Promise<{ entries: Entry[] }> {
    return { entries: await this.gallery.entries() };
  }

  @Post('mixes')
  @Roles('admin')
  @HttpCode(200)
  @ApiOperation({ summary: "Work out how to add some of the gallery's entries to a draft, storing nothing" })
  @ApiOkResponse({ type: MixDto })
  mixEntries(@Body() { definition, entries, blank }: MixRequestDto): Promise<Mix> {
    return this.gallery.mix(definition, entries, blank);
  }
}
