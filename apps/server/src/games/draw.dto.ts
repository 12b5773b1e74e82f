import { BooleanField } from '../http';

export class OfferDrawDto {
  @BooleanField({
    optional: true,
    description: 'Only accept: if no offer stands any more, refuse with `no-draw-offer` instead of making one.',
  })
  accept?: boolean;
}
