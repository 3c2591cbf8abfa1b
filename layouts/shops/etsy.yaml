# EtsySoldOrderItems: a row for each item.
format: 1
name: Etsy
columns:
  order: Order ID
  shipped: Date Shipped
  product: Item Name
  product-id: Listing ID
  variation: Variations
  copies: Quantity
  date: Sale Date
  subtotal: Item Total
  currency: Currency
  name: Ship Name
  street: Ship Address1
  building: Ship Address2
  city: Ship City
  prefecture: Ship State
  postcode: Ship Zipcode
  country: Ship Country
required: [order, shipped, product, copies]
dates: month-first
